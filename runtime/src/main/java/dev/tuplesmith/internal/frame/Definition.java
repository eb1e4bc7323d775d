package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.StructCodec;
import java.util.Objects;

/**
 * What a generated class hands over.
 *
 * @param schema its public front, which only the layer above knows by type
 */
public record Definition<T>(
    Class<?> generated, String name, int fingerprint, StructCodec<T> codec, Object schema) {
  public ClassLoader classLoader() {
    return Objects.requireNonNull(generated.getClassLoader());
  }

  @Override
  public String toString() {
    return codec.toString();
  }
}
