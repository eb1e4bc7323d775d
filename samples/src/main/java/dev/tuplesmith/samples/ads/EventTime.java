package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import dev.tuplesmith.samples.common.BadInputException;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.regex.Pattern;

/** Reads a time from epoch milliseconds, in a string or not, or from ISO 8601 with an offset. */
final class EventTime extends JsonDeserializer<Instant> {
  /**
   * The years 2001 to 2286. Other lengths are seconds, microseconds or a date such as 202601311200.
   */
  private static final Pattern EPOCH_MILLIS = Pattern.compile("[1-9][0-9]{12}");

  @Override
  public Instant deserialize(JsonParser in, DeserializationContext context) throws IOException {
    String text = in.getText().strip();
    try {
      return Instant.ofEpochMilli(
          EPOCH_MILLIS.matcher(text).matches()
              ? Long.parseLong(text)
              : OffsetDateTime.parse(text).toInstant().toEpochMilli());
    } catch (DateTimeException | ArithmeticException e) {
      throw new BadInputException(
          "expected epoch milliseconds of 13 digits, or a time such as 2026-01-31T12:00:00Z");
    }
  }
}
