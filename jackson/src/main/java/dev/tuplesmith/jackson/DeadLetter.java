package dev.tuplesmith.jackson;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a JSON bolt could not use, and why. Its {@code toString} shows neither input nor origin.
 *
 * @param text the input, if that was text
 * @param bytes the input, if that was bytes
 * @param cause what is wrong, and where; it shows no value if the schema holds a sensitive field
 * @param origin the fields of the input tuple that the bolt was told to keep, as text
 */
@StreamSchema
@SuppressWarnings("ArrayRecordComponent")
public record DeadLetter(
    @Sensitive @Nullable String text,
    @Sensitive byte @Nullable [] bytes,
    String cause,
    @Sensitive Map<String, String> origin) {

  /** The stream {@code dead-letters}, on which both JSON bolts emit these. */
  public static TypedStream<DeadLetter> stream() {
    return DeadLetterTuple.SCHEMA.stream("dead-letters");
  }

  @Override
  public String toString() {
    return DeadLetterTuple.SCHEMA.show(this);
  }
}
