package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.util.IntMap;
import dev.tuplesmith.wire.WireFormatException;
import dev.tuplesmith.wire.WireReader;
import org.jspecify.annotations.Nullable;

/**
 * Writes any {@link TypedValues} as a frame, and reads a frame of any schema that the thread's
 * context class loader knows. It is public because Kryo creates it by reflection.
 */
public final class TypedValuesSerializer extends Serializer<TypedValues<?>> {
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
    values.writeFrame(kryo, output);
  }

  @Override
  public TypedValues<?> read(Kryo kryo, Input input, Class<? extends TypedValues<?>> type) {
    return read(kryo, input);
  }

  TypedValues<?> read(Kryo kryo, Input input) {
    WireReader in = new WireReader(kryo, input);
    int fingerprint = readHeader(in);
    Catalog.Version<?> version = versions.get(fingerprint);
    return (version != null ? version : lookUp(fingerprint)).read(in);
  }

  private static int readHeader(WireReader in) {
    try {
      return in.readFingerprint();
    } catch (RuntimeException e) {
      throw new WireFormatException("Cannot read a frame's header. " + e.getMessage(), e);
    }
  }

  private Catalog.Version<?> lookUp(int fingerprint) {
    ClassLoader from = loader != null ? loader : Catalog.contextLoader();
    Catalog.Version<?> version = Catalog.version(from, fingerprint);
    versions.put(fingerprint, version);
    return version;
  }
}
