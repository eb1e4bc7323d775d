package dev.tuplesmith.compiler.oracle;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.net.URI;
import java.util.Date;
import org.objenesis.ObjenesisStd;

/** A user's serializer. It sends transient fields, and holds back a part of what it is given. */
public final class Withholding extends Serializer<Object> {
  private static final ObjenesisStd MAKER = new ObjenesisStd(false);

  static boolean suits(Class<?> type) {
    return type == URI.class || type == Date.class || type.getName().matches(".*(\\$C\\d+|Level)");
  }

  @Override
  @SuppressWarnings("JavaUtilDate")
  public void write(Kryo kryo, Output output, Object value) {
    if (value instanceof URI uri) {
      output.writeString(uri.toString().replaceFirst("//.*@", "//"));
    } else if (value instanceof Date date) {
      output.writeLong(date.getTime() / 1000 * 1000);
    } else if (value instanceof Enum<?> constant) {
      output.writeString(constant.name().replace("TOP", "HIGH"));
    } else {
      for (Field field : Answers.fieldsOf(value.getClass())) {
        boolean isSecret = field.getName().equals("cookie");
        kryo.writeClassAndObject(output, isSecret ? "withheld" : Answers.read(field, value));
      }
    }
  }

  @Override
  @SuppressWarnings("JavaUtilDate")
  public Object read(Kryo kryo, Input input, Class<?> type) {
    try {
      if (type == URI.class) {
        return URI.create(input.readString());
      } else if (type == Date.class) {
        return new Date(input.readLong());
      } else if (type.isEnum()) {
        return type.getField(input.readString()).get(null);
      } else if (type.isRecord()) {
        Constructor<?> canonical = type.getDeclaredConstructors()[0];
        return canonical.newInstance(
            Answers.fieldsOf(type).stream().map(field -> kryo.readClassAndObject(input)).toArray());
      }
      Object made = MAKER.newInstance(type);
      for (Field field : Answers.fieldsOf(type)) {
        field.set(made, kryo.readClassAndObject(input));
      }
      return made;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
