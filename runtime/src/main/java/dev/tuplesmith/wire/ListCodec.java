package dev.tuplesmith.wire;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A count, then the elements. */
final class ListCodec extends Codec<List<?>> {
  private final Codec<@Nullable Object> element;

  ListCodec(Codec<?> element) {
    super(Kind.LIST, List.class);
    this.element = element.erased();
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(element);
  }

  @Override
  public void write(WireWriter out, List<?> list) {
    out.writeList(element, list);
  }

  @Override
  public List<?> read(WireReader in) {
    return in.readList(element);
  }

  @Override
  List<?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotList<?> snapshot && snapshot.checkedBy == element) {
      return snapshot;
    }
    if (!(value instanceof List<?> list)) {
      throw InvalidValueException.expected(this, value);
    }
    @Nullable Object[] elements = list.toArray();
    for (int i = 0; i < elements.length; i++) {
      Object accepted = element.acceptElement(elements[i], i, depth);
      // A store costs the collector's barriers, and most elements are accepted as they are.
      if (accepted != elements[i]) {
        elements[i] = accepted;
      }
    }
    return new SnapshotList<>(elements, element);
  }

  @Override
  public boolean equal(List<?> left, List<?> right) {
    Iterator<?> others = right.iterator();
    return left.size() == right.size()
        && left.stream().allMatch(each -> element.equal(each, others.next()));
  }

  @Override
  public int hash(List<?> list) {
    int hash = 1;
    for (Object each : list) {
      hash = 31 * hash + element.hash(each);
    }
    return hash;
  }

  @Override
  List<?> copy(List<?> list) {
    return new SnapshotList<>(list.stream().map(element::copy).toArray(), element);
  }

  @Override
  String show(List<?> list) {
    return list.stream().map(element::show).collect(Collectors.joining(", ", "[", "]"));
  }

  @Override
  public String toString() {
    return "List<" + element + ">";
  }
}
