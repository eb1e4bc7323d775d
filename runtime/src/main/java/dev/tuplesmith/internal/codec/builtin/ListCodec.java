package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.SnapshotList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A count, then the elements. */
public final class ListCodec extends Codec<List<?>> {
  private final Codec<@Nullable Object> element;

  public ListCodec(Codec<?> element) {
    super(Kind.LIST, List.class);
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
  public void write(WireWriter out, List<?> list) {
    out.writeList(element, list);
  }

  @Override
  public List<?> read(WireReader in) {
    return in.readList(element);
  }

  @Override
  public List<?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotList<?> snapshot && snapshot.checkedBy == element) {
      return snapshot;
    }
    if (!(value instanceof List<?> list)) {
      throw Misfits.expected(this, value);
    }
    int inner = Expansion.branch(depth, list.size());
    @Nullable Object[] elements = list.toArray();
    for (int i = 0; i < elements.length; i++) {
      Object accepted = element.acceptElement(elements[i], i, inner);
      // A store costs the collector's barriers, and most elements are accepted as they are.
      if (accepted != elements[i]) {
        elements[i] = accepted;
      }
    }
    return new SnapshotList<>(elements, element);
  }

  @Override
  public boolean copiesTables() {
    return element.copiesTables();
  }

  @Override
  public @Nullable Object tableWithOwnLookups(@Nullable Object value) {
    return element.copiesTables() && value instanceof List<?> list
        ? Contents.tableWithOwnLookups(element, list)
        : null;
  }

  @Override
  public void visitParts(List<?> list, PartVisitor visitor) {
    Contents.visit(element, list, visitor);
  }

  @Override
  public boolean equal(List<?> left, List<?> right) {
    return Contents.equalInOrder(element, left, right);
  }

  @Override
  public int hash(List<?> list) {
    return Contents.hashInOrder(element, list);
  }

  @Override
  public List<?> copy(List<?> list) {
    return new SnapshotList<>(list.stream().map(element::copy).toArray(), element);
  }

  @Override
  public String show(List<?> list) {
    return Contents.show(element, list);
  }

  @Override
  public String toString() {
    return "List<" + element + ">";
  }
}
