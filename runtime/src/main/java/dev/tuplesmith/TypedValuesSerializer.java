package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.IntMap;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.FrameReader;
import org.jspecify.annotations.Nullable;

/**
 * Writes any {@link TypedValues} as a frame, and reads a frame of any schema that the thread's
 * context class loader knows. It is public because Kryo creates it by reflection.
 */
public final class TypedValuesSerializer extends Serializer<TypedValues<?>> {
  private static final int RECENT_SLOTS = 64;

  record Version<T>(int fingerprint, Schema<T> schema, FrameReader<T> reader) {
    Version(int fingerprint, Catalog.Version<T> found) {
      this(fingerprint, Schema.of(found.schema()), found.reader());
    }

    TypedValues<T> read(Kryo kryo, Input input) {
      // What is allocated last is filled without the collector's barriers.
      T value = reader.read(kryo, input);
      TypedValues<T> values = new TypedValues<>(schema, value);
      return reader.isCurrent() ? values : values.migrated();
    }
  }

  private record Tagging(Kryo kryo, Schema<?> schema, boolean isNeeded) {}

  private final @Nullable Tagging[] taggings = new Tagging[RECENT_SLOTS];
  private final @Nullable Version<?>[] recent = new Version<?>[RECENT_SLOTS];
  private final IntMap<Version<?>> versions = new IntMap<>(8);
  private final @Nullable ClassLoader loader;

  /** Creates a serializer for one Kryo. */
  public TypedValuesSerializer() {
    this(null);
  }

  TypedValuesSerializer(@Nullable ClassLoader loader) {
    super(false, true);
    this.loader = loader;
  }

  @Override
  public void write(Kryo kryo, Output output, TypedValues<?> values) {
    values.schema().writeFrame(kryo, output, values.value(), this);
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the quick test.
  boolean needsTags(Kryo kryo, Schema<?> schema) {
    Tagging known = taggings[schema.fingerprint() & (RECENT_SLOTS - 1)];
    return (known != null && known.schema == schema && known.kryo == kryo)
        ? known.isNeeded
        : askHandover(kryo, schema);
  }

  private boolean askHandover(Kryo kryo, Schema<?> schema) {
    Tagging known = new Tagging(kryo, schema, Handover.of(kryo).needsTags(schema.codec()));
    taggings[schema.fingerprint() & (RECENT_SLOTS - 1)] = known;
    return known.isNeeded;
  }

  @Override
  public TypedValues<?> read(Kryo kryo, Input input, Class<? extends TypedValues<?>> type) {
    return read(kryo, input);
  }

  TypedValues<?> read(Kryo kryo, Input input) {
    return version(FrameHeader.read(input)).read(kryo, input);
  }

  Version<?> version(int fingerprint) {
    Version<?> version = recent[fingerprint & (RECENT_SLOTS - 1)];
    return version != null && version.fingerprint() == fingerprint ? version : lookUp(fingerprint);
  }

  private Version<?> lookUp(int fingerprint) {
    Version<?> version = versions.get(fingerprint);
    if (version == null) {
      version =
          new Version<>(
              fingerprint,
              Catalog.version(loader != null ? loader : Catalog.contextLoader(), fingerprint));
      versions.put(fingerprint, version);
    }
    recent[fingerprint & (RECENT_SLOTS - 1)] = version;
    return version;
  }
}
