package dev.tuplesmith.jackson;

import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import org.jspecify.annotations.Nullable;

/**
 * What {@link FormatJson} emits, in the fields that Storm's {@code KafkaBolt} reads.
 *
 * @param key the text of the field that the bolt was told to take, or null
 * @param message the JSON
 */
@StreamSchema
public record JsonMessage(@Sensitive @Nullable String key, @Sensitive String message) {
  @Override
  public String toString() {
    return JsonMessageTuple.SCHEMA.show(this);
  }
}
