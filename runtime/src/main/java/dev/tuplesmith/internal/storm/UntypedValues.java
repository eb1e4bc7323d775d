package dev.tuplesmith.internal.storm;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.jspecify.annotations.Nullable;

/**
 * A quicker way to the very bytes that Storm writes for a short untyped list, such as an acker's
 * tuple: strings and numbers skip Kryo's look-ups. Whatever it declines is left to Storm. Pinned by
 * {@code UntypedValuesTest}.
 */
final class UntypedValues {
  // A list starts with its size plus one. This bit says that one class follows for all elements,
  // and then whether any is null; without it, each element has its own class.
  private static final int ONE_CLASS = 0x80;
  private static final int MAX_SIZE = 62;

  // What Kryo writes for a class: its registration id, plus two.
  private static final int INT = 2;
  private static final int STRING = 3;
  private static final int LONG = 9;
  private static final int DOUBLE = 10;
  private static final int OTHER = -1;

  private UntypedValues() {}

  /** Whether a Kryo, with all its registrations made, treats those four classes as Storm's does. */
  static boolean suits(Kryo kryo) {
    return kryo.getClass() == DefaultKryoFactory.KryoSerializableDefault.class
        && kryo.getClassResolver().getClass() == DefaultClassResolver.class
        && !kryo.getReferences()
        && isStock(kryo.getRegistration(Integer.class), INT)
        && isStock(kryo.getRegistration(String.class), STRING)
        && isStock(kryo.getRegistration(Long.class), LONG)
        && isStock(kryo.getRegistration(Double.class), DOUBLE);
  }

  private static boolean isStock(Registration registration, int tag) {
    return registration.getId() + 2 == tag
        && registration.getSerializer().getClass().getDeclaringClass() == DefaultSerializers.class;
  }

  /** Returns false, having written nothing, for a list that it leaves to Storm. */
  static boolean write(Kryo kryo, Output output, List<@Nullable Object> list) {
    if (!(list instanceof ArrayList<@Nullable Object> values)
        || values.isEmpty()
        || values.size() > MAX_SIZE) {
      return false;
    }
    int size = values.size();
    Object first = values.get(0);
    boolean oneClass = true;
    for (int i = 0; i < size; i++) {
      Object value = values.get(i);
      if (first == null || value == null) {
        return false;
      }
      oneClass &= value.getClass() == first.getClass();
    }
    if (oneClass && tagOf(first) == OTHER) {
      return false;
    }
    output.writeByte((oneClass ? ONE_CLASS : 0) | (size + 1));
    if (oneClass) {
      output.writeByte(tagOf(first));
      output.writeBoolean(false);
    }
    for (int i = 0; i < size; i++) {
      Object value = values.get(i);
      int tag = tagOf(value);
      if (!oneClass && tag != OTHER) {
        output.writeByte(tag);
      }
      writeElement(kryo, output, value);
    }
    return true;
  }

  private static int tagOf(@Nullable Object value) {
    if (value instanceof String) {
      return STRING;
    } else if (value instanceof Long) {
      return LONG;
    } else if (value instanceof Integer) {
      return INT;
    }
    return value instanceof Double ? DOUBLE : OTHER;
  }

  private static void writeElement(Kryo kryo, Output output, @Nullable Object value) {
    if (value instanceof String text) {
      output.writeString(text);
    } else if (value instanceof Long number) {
      output.writeVarLong(number, false);
    } else if (value instanceof Integer number) {
      output.writeInt(number, false);
    } else if (value instanceof Double number) {
      output.writeDouble(number);
    } else {
      kryo.writeClassAndObject(output, value);
    }
  }

  /** Returns null, having read nothing, for a list that it leaves to Storm. */
  static @Nullable List<@Nullable Object> read(Kryo kryo, Input input) {
    int start = input.position();
    // Only bytes that are already in the buffer can be put back.
    if (input.limit() - start < 3) {
      return null;
    }
    int header = input.readByteUnsigned();
    int size = (header & ~ONE_CLASS) - 1;
    boolean oneClass = header >= ONE_CLASS;
    int sharedTag = oneClass ? input.readByte() : OTHER;
    if (size < 1 || size > MAX_SIZE || (oneClass && (!isTag(sharedTag) || input.readBoolean()))) {
      input.setPosition(start);
      return null;
    }
    List<@Nullable Object> values = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      values.add(readElement(kryo, input, oneClass ? sharedTag : input.readByte()));
    }
    return values;
  }

  private static boolean isTag(int tag) {
    return tag == STRING || tag == LONG || tag == INT || tag == DOUBLE;
  }

  private static @Nullable Object readElement(Kryo kryo, Input input, int tag) {
    return switch (tag) {
      case STRING -> input.readString();
      case LONG -> Long.valueOf(input.readVarLong(false));
      case INT -> Integer.valueOf(input.readInt(false));
      case DOUBLE -> Double.valueOf(input.readDouble());
      default -> {
        input.setPosition(input.position() - 1);
        yield kryo.readClassAndObject(input);
      }
    };
  }
}
