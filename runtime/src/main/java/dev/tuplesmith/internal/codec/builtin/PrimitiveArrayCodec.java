package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array of primitives, encoded as a list of them, but with no boxing. */
public final class PrimitiveArrayCodec extends Codec<Object> {
  private final Class<?> primitive;
  private final Codec<?> element;

  public PrimitiveArrayCodec(Class<?> type) {
    super(Kind.ARRAY, type);
    primitive = type.componentType();
    element = Scalars.of(MethodType.methodType(primitive).wrap().returnType());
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
  public void write(WireWriter out, Object array) {
    if (array instanceof byte[] bytes) {
      out.writeBytes(bytes, bytes.length);
      return;
    }
    int length = Array.getLength(array);
    out.writeUnsigned(length);
    for (int i = 0; i < length; i++) {
      if (array instanceof double[] doubles) {
        out.writeDouble(doubles[i]);
      } else if (array instanceof float[] floats) {
        out.writeFloat(floats[i]);
      } else if (array instanceof long[] longs) {
        out.writeLong(longs[i]);
      } else if (array instanceof int[] ints) {
        out.writeInt(ints[i]);
      } else if (array instanceof short[] shorts) {
        out.writeShort(shorts[i]);
      } else if (array instanceof char[] chars) {
        out.writeChar(chars[i]);
      } else {
        out.writeBoolean(((boolean[]) array)[i]);
      }
    }
  }

  @Override
  public Object read(WireReader in) {
    if (primitive == byte.class) {
      // The field may have been a ByteBuffer, which has the same descriptor.
      in.readMark();
      return in.readBytes();
    }
    int length = in.readCount();
    if (primitive == double.class || primitive == float.class) {
      in.require((long) length * (primitive == double.class ? Double.BYTES : Float.BYTES));
    }
    Object array = Array.newInstance(primitive, length);
    for (int i = 0; i < length; i++) {
      if (array instanceof double[] doubles) {
        doubles[i] = in.readDouble();
      } else if (array instanceof float[] floats) {
        floats[i] = in.readFloat();
      } else if (array instanceof long[] longs) {
        longs[i] = in.readLong();
      } else if (array instanceof int[] ints) {
        ints[i] = in.readInt();
      } else if (array instanceof short[] shorts) {
        shorts[i] = in.readShort();
      } else if (array instanceof char[] chars) {
        chars[i] = in.readChar();
      } else {
        ((boolean[]) array)[i] = in.readBoolean();
      }
    }
    return array;
  }

  @Override
  public Object accept(@Nullable Object value, int depth) {
    if (value == null || value.getClass() != javaType()) {
      throw Misfits.expected(this, value);
    }
    return value;
  }

  @Override
  public boolean equal(Object left, Object right) {
    return Objects.deepEquals(left, right);
  }

  /** The same as {@code Arrays.hashCode} of whichever array type this is. */
  @Override
  public int hash(Object array) {
    return Arrays.deepHashCode(new Object[] {array}) - 31;
  }

  @Override
  public String show(Object array) {
    return Secrets.show(array);
  }
}
