package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The forms that hold at most one other. */
final class PlainForms {
  private PlainForms() {}

  /** Nothing has checked a shared object, or a user's own implementation of a schema. */
  static Object checked(Codec<?> codec, @Nullable Object value) {
    return Objects.requireNonNull(codec.accept(value, 0));
  }

  /** A form that is always a string, a number or a boolean. */
  private interface Named extends Form {
    @Override
    default boolean isName(@Nullable Object key) {
      return true;
    }

    @Override
    default boolean hasNames() {
      return true;
    }
  }

  record Scalar(Codec<?> codec, Class<?> type) implements Named {
    @Override
    public Object write(@Nullable Object value) {
      return JsonScalars.write(
          value != null && value.getClass() == type ? value : checked(codec, value));
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      return JsonScalars.read(type, json);
    }

    @Override
    public Object readName(String name, JsonSource source) {
      return JsonScalars.readName(type, name);
    }
  }

  record Constant(Codec<?> codec) implements Named {
    @Override
    public Object write(@Nullable Object value) {
      return ((Enum<?>) checked(codec, value)).name();
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      try {
        return checked(codec, json);
      } catch (InvalidValueException e) {
        throw JsonMisfit.expected("one of " + Misfits.shorten(codec.names().toString()), json);
      }
    }
  }

  record Bytes(Codec<?> codec) implements Form {
    @Override
    public Object write(@Nullable Object value) {
      return JsonScalars.write(checked(codec, value));
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      return JsonScalars.read(byte[].class, json);
    }
  }

  /** If null can also stand for an empty optional, it is read as that. */
  record OrNull(Form present, boolean presentTakesNull) implements Form {
    @Override
    public @Nullable Object write(@Nullable Object value) {
      return value == null ? null : present.write(value);
    }

    @Override
    public @Nullable Object read(@Nullable Object json, JsonSource source) {
      return json == null && !presentTakesNull ? null : present.read(json, source);
    }

    @Override
    public boolean isName(@Nullable Object key) {
      return key != null && present.isName(key);
    }

    @Override
    public boolean hasNames() {
      return present.hasNames();
    }

    @Override
    public String writeName(@Nullable Object key) {
      return present.writeName(key);
    }

    @Override
    public @Nullable Object readName(String name, JsonSource source) {
      return present.readName(name, source);
    }
  }

  record Adapted(AdaptedCodec<?> codec, Form wire) implements Form {
    @Override
    public @Nullable Object write(@Nullable Object value) {
      return wire.write(codec.toWire(value));
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      return fromWire(wire.read(json, source));
    }

    @Override
    public boolean isName(@Nullable Object key) {
      return wire.isName(codec.toWire(key));
    }

    @Override
    public boolean hasNames() {
      return wire.hasNames();
    }

    @Override
    public String writeName(@Nullable Object key) {
      return wire.writeName(codec.toWire(key));
    }

    @Override
    public Object readName(String name, JsonSource source) {
      return fromWire(wire.readName(name, source));
    }

    private Object fromWire(@Nullable Object read) {
      return codec.fromWire(codec.parts().get(0).accept(read, 0));
    }
  }

  record Message(MessageCodec<?> codec) implements Form {
    @Override
    public Object write(@Nullable Object value) {
      return codec.toJson(checked(codec, value));
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      return codec.fromJson(json, source);
    }
  }

  record Foreign(Class<?> type) implements Form {
    @Override
    public @Nullable Object write(@Nullable Object value) {
      return value instanceof byte[] bytes ? JsonScalars.write(bytes) : value;
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      if (json == null || !type.isInstance(json)) {
        throw JsonMisfit.of("JSON does not say how to make a " + type.getSimpleName());
      }
      return json;
    }
  }
}
