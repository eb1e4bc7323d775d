package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.IntMap;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import org.jspecify.annotations.Nullable;

/**
 * Writes any {@link TypedValues} as a frame, and reads a frame of any schema that the thread's
 * context class loader knows. It is public because Kryo creates it by reflection.
 */
public final class TypedValuesSerializer extends Serializer<TypedValues<?>> {
  private static final int RECENT_SLOTS = 64;

  private final Catalog.@Nullable Version<?>[] recent = new Catalog.Version<?>[RECENT_SLOTS];
  private final IntMap<Catalog.Version<?>> versions = new IntMap<>(8);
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
    values.schema().writeFrame(kryo, output, values.held());
  }

  @Override
  public TypedValues<?> read(Kryo kryo, Input input, Class<? extends TypedValues<?>> type) {
    return read(kryo, input);
  }

  TypedValues<?> read(Kryo kryo, Input input) {
    return version(FrameHeader.read(input)).read(kryo, input);
  }

  Catalog.Version<?> version(int fingerprint) {
    Catalog.Version<?> version = recent[fingerprint & (RECENT_SLOTS - 1)];
    return version != null && version.fingerprint() == fingerprint ? version : lookUp(fingerprint);
  }

  private Catalog.Version<?> lookUp(int fingerprint) {
    Catalog.Version<?> version = versions.get(fingerprint);
    if (version == null) {
      version = Catalog.version(loader != null ? loader : Catalog.contextLoader(), fingerprint);
      versions.put(fingerprint, version);
    }
    recent[fingerprint & (RECENT_SLOTS - 1)] = version;
    return version;
  }
}
