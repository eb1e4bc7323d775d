package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.jackson.TuplesmithModule;
import dev.tuplesmith.samples.common.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The sample's mapper, and its errors in the words of the report. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new TuplesmithModule())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .build();

  private Json() {}

  static String write(Object value) {
    return MAPPER.valueToTree(value).toString();
  }

  /** Throws a {@link BadInputException} unless the line is one value of the schema. */
  static <T> T read(String line, Class<T> schema) {
    try (JsonParser in = MAPPER.createParser(line)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw new BadInputException("not a JSON object");
      }
      T value = MAPPER.readValue(in, schema);
      if (in.nextToken() != null) {
        throw new BadInputException("not valid JSON: more follows the object");
      }
      return value;
    } catch (JsonMappingException e) {
      throw new BadInputException(
          e.getCause() instanceof BadInputException bad
              ? e.getPath().get(0).getFieldName() + ": " + bad.getMessage()
              : e.getOriginalMessage().replaceFirst("^Cannot read \\w+: ", ""));
    } catch (JsonProcessingException e) {
      // What follows a colon or a bracket there is about Jackson's own types and settings.
      String why = e.getOriginalMessage().split(":| \\(", 2)[0];
      String where = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
      throw new BadInputException("not valid JSON: " + why + where);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
