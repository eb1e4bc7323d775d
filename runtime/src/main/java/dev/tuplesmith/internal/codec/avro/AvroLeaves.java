package dev.tuplesmith.internal.codec.avro;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.type.Kind;
import java.util.function.Function;
import org.apache.avro.JsonProperties;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/** The Avro types that hold no others. */
final class AvroLeaves {
  private AvroLeaves() {}

  /** A zero byte. */
  record Null() implements AvroNode {
    @Override
    public void write(WireWriter out, @Nullable Object value) {
      if (value != null) {
        throw Misfits.expected("null", value);
      }
      out.writeUnsigned(0);
    }

    @Override
    public @Nullable Object read(WireReader in) {
      in.readBelow(1, "Avro's null");
      return null;
    }

    @Override
    public int hash(@Nullable Object value) {
      return 0;
    }

    @Override
    public @Nullable Object json(@Nullable Object value) {
      return null;
    }

    @Override
    public @Nullable Object fromJson(@Nullable Object json, JsonSource source) {
      // The default in a schema is Avro's own null.
      if (json != null && json != JsonProperties.NULL_VALUE) {
        throw JsonMisfit.expected("null", json);
      }
      return null;
    }
  }

  /** A number, a boolean, an enum or bytes, as any other field of that type. */
  record Plain<T>(Codec<T> codec) implements AvroNode {
    @Override
    public void write(WireWriter out, @Nullable Object value) {
      codec.write(out, codec.accept(value, 0));
    }

    @Override
    public Object read(WireReader in) {
      return codec.read(in);
    }

    @Override
    public int hash(@Nullable Object value) {
      return codec.hash(codec.accept(value, 0));
    }

    @Override
    public Object json(@Nullable Object value) {
      return JsonScalars.write(codec.accept(value, 0));
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      return codec.accept(
          codec.kind() == Kind.ENUM ? json : JsonScalars.read(codec.javaType(), json), 0);
    }
  }

  /** Whether it is a {@link Utf8}, then its bytes if so, and else a string. */
  record Text(boolean alwaysString) implements AvroNode {
    @Override
    public void write(WireWriter out, @Nullable Object value) {
      out.writeBoolean(value instanceof Utf8);
      if (value instanceof Utf8 utf8) {
        out.writeBytes(utf8.getBytes(), utf8.getByteLength());
      } else {
        out.writeString(json(value));
      }
    }

    @Override
    public Object read(WireReader in) {
      CharSequence text = in.readBoolean() ? new Utf8(in.readBytes()) : in.readString();
      return alwaysString ? text.toString() : text;
    }

    @Override
    public int hash(@Nullable Object value) {
      return json(value).hashCode();
    }

    @Override
    public String json(@Nullable Object value) {
      return AvroNode.as(CharSequence.class, value).toString();
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      return JsonScalars.read(String.class, json);
    }
  }

  /** A value that Avro holds as another class than that of its type: a date, say, for an int. */
  record Converted<T>(
      Class<T> type, Function<T, Object> toRaw, Function<Object, Object> fromRaw, AvroNode raw)
      implements AvroNode {
    private Object rawOf(@Nullable Object value) {
      T converted = AvroNode.as(type, value);
      try {
        return toRaw.apply(converted);
      } catch (RuntimeException e) {
        throw Misfits.failed("Avro cannot write this " + type.getSimpleName(), e);
      }
    }

    @Override
    public void write(WireWriter out, @Nullable Object value) {
      raw.write(out, rawOf(value));
    }

    @Override
    public Object read(WireReader in) {
      return fromRaw.apply(AvroNode.as(Object.class, raw.read(in)));
    }

    @Override
    public int hash(@Nullable Object value) {
      return raw.hash(rawOf(value));
    }

    @Override
    public @Nullable Object json(@Nullable Object value) {
      return raw.json(rawOf(value));
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      return fromRaw.apply(AvroNode.as(Object.class, raw.fromJson(json, source)));
    }
  }
}
