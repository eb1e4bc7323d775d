package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.util.IntMap;
import com.esotericsoftware.kryo.util.ObjectMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The schemas of values in open fields. The catalog that knows them is a layer above codecs. */
public final class NestedSchemas {
  /** How to write the values of a schema. */
  public record Writer(int fingerprint, Codec<?> codec) {}

  /** How to read one version of a schema. */
  public record Reader(Class<?> type, Function<WireReader, Object> fields) {}

  /** Knows every schema, and how open values are written. */
  public interface Directory {
    /** Null if this is not the class of a schema's values. */
    @Nullable Writer writerOf(Class<?> type);

    /** Null unless this open type writes the values of that class as a schema of their own. */
    @Nullable Writer writerIn(Codec<?> open, Class<?> type);

    Reader readerOf(int fingerprint);

    /** The schemas that take an object of this class, each before those that it extends. */
    List<StructCodec<?>> schemasOf(Class<?> type);

    /** Whether an open value of this class, which is no collection, has a tag of its own. */
    boolean hasTag(Class<?> type);

    /** The value with a collection of the class that was sent in place of each snapshot. */
    Object asSent(Codec<?> type, Object value);

    /** Writes a value as an open field of the declared type would. */
    void writeOpen(WireWriter out, Class<?> declared, Object value);

    /** Reads what {@link #writeOpen} wrote after its tag. */
    Object readOpen(WireReader in, Class<?> declared, byte tag);
  }

  private static final ClassValue<List<StructCodec<?>>> SCHEMAS =
      new ClassValue<>() {
        @Override
        protected List<StructCodec<?>> computeValue(Class<?> type) {
          return directory().schemasOf(type);
        }
      };

  private static volatile @Nullable Directory directory;

  private NestedSchemas() {}

  /** Called before the first schema is defined, and so before any value is written. */
  public static void use(Directory all) {
    directory = all;
  }

  public static Directory directory() {
    return Objects.requireNonNull(directory);
  }

  /** The schema of this class's objects, if it extends or implements the given one. */
  static @Nullable StructCodec<?> childOf(Class<?> parent, Class<?> type) {
    for (StructCodec<?> schema : SCHEMAS.get(type)) {
      if (schema.javaType() != parent && parent.isAssignableFrom(schema.javaType())) {
        return schema;
      }
    }
    return null;
  }

  /** Each Kryo remembers its own, since it serves one class loader and one thread. */
  @SuppressWarnings("unchecked") // Kryo's context is a raw map.
  public static Reader readerOf(Kryo kryo, int fingerprint) {
    ObjectMap<Object, Object> context = kryo.getContext();
    IntMap<Reader> known = (IntMap<Reader>) context.get(Reader.class);
    if (known == null) {
      known = new IntMap<>(8);
      context.put(Reader.class, known);
    }
    Reader reader = known.get(fingerprint);
    if (reader == null) {
      reader = directory().readerOf(fingerprint);
      known.put(fingerprint, reader);
    }
    return reader;
  }
}
