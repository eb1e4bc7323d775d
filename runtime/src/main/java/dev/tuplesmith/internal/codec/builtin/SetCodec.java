package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Lookups;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.SnapshotSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A count, then the elements in iteration order. */
public final class SetCodec extends Codec<Set<?>> {
  private final Codec<@Nullable Object> element;

  public SetCodec(Codec<?> element) {
    super(Kind.SET, Set.class);
    this.element = element.erased();
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public String shapeName() {
    return Contents.shapeName(this);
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
  public Set<?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotSet<?> snapshot && snapshot.checkedBy == element) {
      return snapshot;
    }
    if (!(value instanceof Set<?> set)) {
      throw Misfits.expected(this, value);
    }
    Set<@Nullable Object> elements = new LinkedHashSet<>();
    Collisions collisions = Collisions.among(set.size());
    int inner = Expansion.branch(depth, set.size());
    for (Object each : set) {
      if (!elements.add(collisions.admit(element.acceptElement(each, elements.size(), inner)))) {
        throw Misfits.of("two elements are equal, so one would be lost");
      }
    }
    return new SnapshotSet<>(elements, element);
  }

  @Override
  public boolean copiesTables() {
    return true;
  }

  @Override
  public @Nullable Object tableWithOwnLookups(@Nullable Object value) {
    if (!(value instanceof Set<?> set)) {
      return null;
    }
    return Lookups.areItsOwn(set) ? set : Contents.tableWithOwnLookups(element, set);
  }

  @Override
  public void visitParts(Set<?> set, PartVisitor visitor) {
    Contents.visit(element, set, visitor);
  }

  @Override
  public boolean equal(Set<?> left, Set<?> right) {
    return Contents.equalInAnyOrder(element, left, right);
  }

  @Override
  public int hash(Set<?> set) {
    return Contents.hashInAnyOrder(element, set);
  }

  @Override
  public Set<?> copy(Set<?> set) {
    Set<@Nullable Object> copies = new LinkedHashSet<>();
    set.forEach(each -> copies.add(element.copy(each)));
    return new SnapshotSet<>(copies, element);
  }

  @Override
  public String show(Set<?> set) {
    return Contents.show(element, set);
  }

  @Override
  public String toString() {
    return "Set<" + element + ">";
  }
}
