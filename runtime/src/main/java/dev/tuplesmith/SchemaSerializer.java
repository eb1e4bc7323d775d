package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.wire.WireFormatException;
import org.jspecify.annotations.Nullable;

/**
 * The base of each generated {@code Serializer}: writes a schema's bare value as a frame, with any
 * Kryo.
 *
 * @param <T> the schema's type
 */
public class SchemaSerializer<T> extends Serializer<T> {
  private final Schema<T> schema;
  private final TypedValuesSerializer frames;
  private TypedValuesSerializer.@Nullable Version<?> lastRead;

  /** Creates a serializer for one Kryo. */
  protected SchemaSerializer(Schema<T> schema) {
    this.schema = schema;
    frames = new TypedValuesSerializer(schema.classLoader());
  }

  @Override
  public final void write(Kryo kryo, Output output, T value) {
    schema.writeFrame(kryo, output, schema.asEmitted(value), frames);
  }

  @Override
  @SuppressWarnings("unchecked") // Values of this very schema hold a T.
  public final T read(Kryo kryo, Input input, Class<? extends T> type) {
    int fingerprint = FrameHeader.read(input);
    TypedValuesSerializer.Version<?> version = lastRead;
    if (version == null || version.fingerprint() != fingerprint) {
      version = ownVersion(fingerprint);
      lastRead = version;
    }
    return (T) version.reader().read(kryo, input);
  }

  private TypedValuesSerializer.Version<?> ownVersion(int fingerprint) {
    TypedValuesSerializer.Version<?> version = frames.version(fingerprint);
    if (version.schema() != schema) {
      throw new WireFormatException(
          "Expected a frame of " + schema.name() + ", found one of " + version.schema().name());
    }
    return version;
  }

  @Override
  public final T copy(Kryo kryo, T original) {
    return schema.copy(original);
  }
}
