package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.jackson.TuplesmithModule;
import dev.tuplesmith.samples.common.BadInputException;

/** The sample's mapper. */
final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new TuplesmithModule())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private Json() {}

  static ObjectMapper mapper() {
    return MAPPER;
  }

  static String write(Object value) {
    return MAPPER.valueToTree(value).toString();
  }

  /** Throws a {@link BadInputException} unless the line is one value of the schema. */
  static <T> T read(String line, Class<T> schema) {
    if (!line.strip().startsWith("{")) {
      throw new BadInputException("not a JSON object");
    }
    try {
      return MAPPER.readValue(line, schema);
    } catch (JsonProcessingException e) {
      String field =
          e instanceof JsonMappingException at && !at.getPath().isEmpty()
              ? at.getPath().get(0).getFieldName() + ": "
              : "";
      throw new BadInputException(field + e.getOriginalMessage());
    }
  }
}
