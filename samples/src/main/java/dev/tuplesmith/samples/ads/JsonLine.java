package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.samples.common.BadInputException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** One object of a JSON Lines file. Each fault is a {@link BadInputException}. */
final class JsonLine {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();
  private static final int MAX_SHOWN = 80;

  /** The years 1973 to 5138. Fewer or more digits are likely to be seconds or microseconds. */
  private static final Pattern EPOCH_MILLIS = Pattern.compile("[0-9]{12,14}");

  private final JsonNode object;

  JsonLine(String line) {
    try {
      object = JSON.readTree(line);
    } catch (JsonProcessingException e) {
      // What follows a colon or a bracket there is about Jackson's own types and settings.
      String why = e.getOriginalMessage().split(":| \\(", 2)[0];
      String where = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
      throw new BadInputException("not valid JSON: " + shown(why) + where);
    }
    if (!object.isObject()) {
      throw new BadInputException("not a JSON object: " + shown(object));
    }
  }

  boolean has(String field) {
    return object.hasNonNull(field);
  }

  /** A string without spaces around it, or a whole number as its digits. */
  String text(String field) {
    if (!has(field)) {
      throw new BadInputException(field + " is missing");
    }
    JsonNode value = object.get(field);
    if (!(value.isTextual() || value.isIntegralNumber())
        || value.asText().isBlank()
        || value.asText().chars().anyMatch(Character::isISOControl)) {
      throw expected(field, "a line of text or a whole number");
    }
    return value.asText().strip();
  }

  <E extends Enum<E>> E constant(String field, Class<E> type) {
    String name = text(field);
    List<E> constants = List.of(type.getEnumConstants());
    return constants.stream()
        .filter(constant -> constant.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () -> expected(field, "one of " + constants.toString().toLowerCase(Locale.ROOT)));
  }

  Instant time(String field) {
    String text = text(field);
    try {
      return Instant.ofEpochMilli(
          EPOCH_MILLIS.matcher(text).matches()
              ? Long.parseLong(text)
              : OffsetDateTime.parse(text).toInstant().toEpochMilli());
    } catch (DateTimeParseException | ArithmeticException e) {
      throw expected(field, "epoch milliseconds, or a time such as 2026-01-31T12:00:00Z");
    }
  }

  private BadInputException expected(String field, String what) {
    return new BadInputException(
        field + " must be " + what + ", but is " + shown(object.get(field)));
  }

  private static String shown(Object value) {
    String text = value.toString();
    return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
  }
}
