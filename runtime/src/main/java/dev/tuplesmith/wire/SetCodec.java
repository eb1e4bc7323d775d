package dev.tuplesmith.wire;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A count, then the elements in iteration order. */
final class SetCodec extends Codec<Set<?>> {
  private final Codec<@Nullable Object> element;

  SetCodec(Codec<?> element) {
    super(Kind.SET, Set.class);
    this.element = element.erased();
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(element);
  }

  @Override
  public void write(WireWriter out, Set<?> set) {
    out.writeUnsigned(set.size());
    for (Object each : set) {
      element.write(out, each);
    }
  }

  @Override
  public Set<?> read(WireReader in) {
    Set<@Nullable Object> elements = new LinkedHashSet<>();
    int count = in.readCount();
    Collisions collisions = Collisions.among(count);
    for (int i = 0; i < count; i++) {
      if (!elements.add(collisions.admit(element.read(in)))) {
        throw in.fault("a set holds an element twice");
      }
    }
    return new SnapshotSet<>(elements, element);
  }

  @Override
  Set<?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotSet<?> snapshot && snapshot.checkedBy == element) {
      return snapshot;
    }
    if (!(value instanceof Set<?> set)) {
      throw InvalidValueException.expected(this, value);
    }
    Set<@Nullable Object> elements = new LinkedHashSet<>();
    Collisions collisions = Collisions.among(set.size());
    for (Object each : set) {
      if (!elements.add(collisions.admit(element.acceptElement(each, elements.size(), depth)))) {
        throw new InvalidValueException("two elements are equal, so one would be lost");
      }
    }
    return new SnapshotSet<>(elements, element);
  }

  @Override
  public boolean equal(Set<?> left, Set<?> right) {
    if (Content.goesByEquals(element)) {
      return left.equals(right);
    }
    return Content.countAll(left, each -> new Content(element, each))
        .equals(Content.countAll(right, each -> new Content(element, each)));
  }

  @Override
  public int hash(Set<?> set) {
    return set.stream().mapToInt(element::hash).sum();
  }

  @Override
  Set<?> copy(Set<?> set) {
    Set<@Nullable Object> copies = new LinkedHashSet<>();
    set.forEach(each -> copies.add(element.copy(each)));
    return new SnapshotSet<>(copies, element);
  }

  @Override
  String show(Set<?> set) {
    return set.stream().map(element::show).collect(Collectors.joining(", ", "[", "]"));
  }

  @Override
  public String toString() {
    return "Set<" + element + ">";
  }
}
