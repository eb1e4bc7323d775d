package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array of objects, encoded as a list of them. */
public final class ArrayCodec extends Codec<@Nullable Object[]> {
  private final Codec<@Nullable Object> element;

  /** Arrays of strings are common enough to skip the calls to their element's codec. */
  private final @Nullable Slot strings;

  public ArrayCodec(Class<?> type, Codec<?> element) {
    super(Kind.ARRAY, type);
    this.element = element.erased();
    Slot slot = new Slot(element);
    strings = slot.holdsText() ? slot : null;
  }

  @Override
  public String shapeName() {
    return parts().get(0).shapeName() + "[]";
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(element);
  }

  @Override
  public void write(WireWriter out, @Nullable Object[] array) {
    if (strings == null && Handover.of(out.kryo()).takesWhole(array.getClass(), this, array)) {
      Origin.writeByKryo(out, AsSent.of(this, array));
      return;
    }
    out.writeUnsigned(array.length);
    for (Object each : array) {
      if (strings != null) {
        strings.write(out, each);
      } else {
        element.write(out, each);
      }
    }
  }

  @Override
  public @Nullable Object[] read(WireReader in) {
    if (strings == null && Origin.isLeftToKryo(in.readMark())) {
      return accept(Origin.readByKryo(in, javaType()), 0);
    }
    int count = in.readCount();
    @Nullable Object[] array = strings != null ? new String[count] : newArray(count);
    for (int i = 0; i < count; i++) {
      array[i] = strings != null ? strings.read(in) : element.read(in);
    }
    return array;
  }

  /** The array itself, unless an element had to be replaced by its snapshot. */
  @Override
  public @Nullable Object[] accept(@Nullable Object value, int depth) {
    if (!(value instanceof Object[] array) || !javaType().isInstance(array)) {
      throw Misfits.expected(this, value);
    }
    @Nullable Object[] result = array;
    int inner = Expansion.branch(depth, array.length);
    for (int i = 0; i < array.length; i++) {
      Object accepted = element.acceptElement(array[i], i, inner);
      if (accepted != array[i]) {
        if (result == array) {
          result = newArray(array.length);
          System.arraycopy(array, 0, result, 0, array.length);
        }
        result[i] = accepted;
      }
    }
    return result;
  }

  @Override
  public void visitParts(@Nullable Object[] array, PartVisitor visitor) {
    Contents.visit(element, Arrays.asList(array), visitor);
  }

  @Override
  public boolean checksAsItWrites() {
    return strings != null || element.checksAsItWrites();
  }

  @Override
  public boolean equal(@Nullable Object[] left, @Nullable Object[] right) {
    return Contents.equalInOrder(element, Arrays.asList(left), Arrays.asList(right));
  }

  @Override
  public int hash(@Nullable Object[] array) {
    return Contents.hashInOrder(element, Arrays.asList(array));
  }

  @Override
  public String show(@Nullable Object[] array) {
    return Contents.show(element, Arrays.asList(array));
  }

  private @Nullable Object[] newArray(int length) {
    return (Object[]) Array.newInstance(element.javaType(), length);
  }

  @Override
  public String toString() {
    return element + "[]";
  }
}
