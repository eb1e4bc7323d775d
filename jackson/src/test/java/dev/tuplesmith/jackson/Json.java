package dev.tuplesmith.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.function.Consumer;

/** JSON with single quotes, which Java's strings need not escape. */
record Json(ObjectMapper mapper) {
  static final Json PLAIN = with(builder -> {});

  static Json with(Consumer<JsonMapper.Builder> settings) {
    JsonMapper.Builder builder = JsonMapper.builder().addModule(new TuplesmithModule());
    settings.accept(builder);
    return new Json(builder.build());
  }

  <T> T read(String json, Class<T> type) throws IOException {
    return mapper.readValue(json.replace('\'', '"'), type);
  }

  String write(Object value) throws IOException {
    return mapper.writeValueAsString(value).replace('"', '\'');
  }

  <T> void assertBothWays(Class<T> type, T value, String json) throws IOException {
    assertThat(write(value)).isEqualTo(json);
    assertThat(read(json, type)).isEqualTo(value);
  }
}
