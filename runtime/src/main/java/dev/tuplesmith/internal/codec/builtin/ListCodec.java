package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.SnapshotList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A count, then the elements. */
public final class ListCodec extends SnapshotCodec<List<?>> {
  private final Codec<@Nullable Object> element;

  public ListCodec(Codec<?> element) {
    super(Kind.LIST, List.class, List.of(element));
    this.element = element.erased();
  }

  @Override
  public void write(WireWriter out, List<?> list) {
    writeList(out, element, list);
  }

  /** Generated code passes a constant, which tells the JIT the element's codec. */
  public static void writeList(WireWriter out, Codec<?> element, List<?> list) {
    @Nullable Object[] elements;
    if (list instanceof SnapshotList<?> snapshot && snapshot.origin == Origin.ARRAY_LIST) {
      elements = snapshot.elements;
    } else if (new ListCodec(element).writeOrigin(out, list, Origin.ARRAY_LIST)) {
      elements = list instanceof SnapshotList<?> snapshot ? snapshot.elements : list.toArray();
    } else {
      return;
    }
    out.writeUnsigned(elements.length);
    for (Object each : elements) {
      element.erased().write(out, each);
    }
  }

  @Override
  public List<?> read(WireReader in) {
    return readList(in, element);
  }

  /** As {@link #writeList}. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // As Codecs.list.
  public static <L extends List<?>> L readList(WireReader in, Codec<?> element) {
    int mark = in.readMark();
    if (Origin.isLeftToKryo(mark)) {
      return (L) new ListCodec(element).accept(Origin.readByKryo(in, List.class), 0);
    }
    Origin origin =
        mark == WireReader.NO_MARK
            ? Origin.ARRAY_LIST
            : Origin.read(in, mark, List.class, Object.class);
    @Nullable Object[] elements = new Object[in.readCount()];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = element.read(in);
    }
    return (L) new SnapshotList<>(elements, element, origin);
  }

  @Override
  public List<?> accept(@Nullable Object value, int depth) {
    return value instanceof SnapshotList<?> snapshot && snapshot.checkedBy == element
        ? snapshot
        : copyOf(value, depth);
  }

  private List<?> copyOf(@Nullable Object value, int depth) {
    if (!(value instanceof List<?> list)) {
      throw Misfits.expected(this, value);
    }
    int inner = Expansion.branch(depth, list.size());
    Origin origin = Origin.of(list, Object.class);
    @Nullable Object[] elements = list.toArray();
    for (int i = 0; i < elements.length; i++) {
      Object accepted = element.acceptElement(elements[i], i, inner);
      // A store costs the collector's barriers, and most elements are accepted as they are.
      if (accepted != elements[i]) {
        elements[i] = accepted;
      }
    }
    return origin.dependsOnKeys()
        ? snapshot(list, origin, list.toArray(), elements)
        : filled(origin, elements);
  }

  @Override
  List<?> filled(Origin origin, @Nullable Object[] accepted) {
    return new SnapshotList<>(accepted, element, origin);
  }

  @Override
  List<?> asking(Origin origin, @Nullable Object[] given, @Nullable Object[] accepted) {
    return filled(origin, accepted);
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
  public String show(List<?> list) {
    return Contents.show(element, list);
  }

  @Override
  public String toString() {
    return "List<" + element + ">";
  }
}
