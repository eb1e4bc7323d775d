package dev.tuplesmith.internal.codec.open;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.util.IntMap;
import com.esotericsoftware.kryo.util.ObjectMap;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The schemas of values in open fields. The catalog that knows them is a layer above codecs. */
public final class NestedSchemas {
  /** How to write the values of a schema. */
  public record Writer(int fingerprint, Codec<?> codec) {}

  /** How to read one version of a schema. */
  public record Reader(Class<?> type, Function<WireReader, Object> fields) {}

  /** Knows every schema. */
  public interface Directory {
    /** Null if this is not the class of a schema's values. */
    @Nullable Writer writerOf(Class<?> type);

    Reader readerOf(int fingerprint);
  }

  private static volatile @Nullable Directory directory;

  private NestedSchemas() {}

  /** Called before the first schema is defined, and so before any value is written. */
  public static void use(Directory all) {
    directory = all;
  }

  static @Nullable Writer writerOf(Class<?> type) {
    return Objects.requireNonNull(directory).writerOf(type);
  }

  /** Each Kryo remembers its own, since it serves one class loader and one thread. */
  @SuppressWarnings("unchecked") // Kryo's context is a raw map.
  static Reader readerOf(Kryo kryo, int fingerprint) {
    ObjectMap<Object, Object> context = kryo.getContext();
    IntMap<Reader> known = (IntMap<Reader>) context.get(Reader.class);
    if (known == null) {
      known = new IntMap<>(8);
      context.put(Reader.class, known);
    }
    Reader reader = known.get(fingerprint);
    if (reader == null) {
      reader = Objects.requireNonNull(directory).readerOf(fingerprint);
      known.put(fingerprint, reader);
    }
    return reader;
  }
}
