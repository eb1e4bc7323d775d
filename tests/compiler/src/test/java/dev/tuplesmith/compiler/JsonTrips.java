package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.jackson.TuplesmithModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.multilang.BoltMsg;

/** Takes one schema's values through the Jackson module, and through the JSON of shell bolts. */
record JsonTrips<T>(Schema<T> schema) {
  private static final ObjectMapper JACKSON =
      JsonMapper.builder().addModule(new TuplesmithModule()).build();
  private static final String TUPLE = "\"tuple\":";

  @SuppressWarnings("unchecked") // The values are made from the schema's own type.
  void assertRandomValuesComeBack(long seed, int count) throws Exception {
    Class<?> type = schema.codec().javaType();
    RandomValues values = RandomValues.thatJsonHolds(seed);
    for (int i = 0; i < count; i++) {
      TypedValues<T> sent = schema.values((T) values.next(type));
      String exactly = Dump.of(sent.value());
      byte[] json = JACKSON.writeValueAsBytes(sent.value());

      assertThat(Dump.of(JACKSON.readValue(json, type))).isEqualTo(exactly);
      assertThat(Dump.of(readAsObject(toShell(sent)))).isEqualTo(exactly);
    }
  }

  @SuppressWarnings("unchecked") // Storm only reads the list.
  private static String toShell(List<?> values) throws IOException {
    ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    MultilangSerializer serializer = new MultilangSerializer();
    serializer.initialize(pipe, InputStream.nullInputStream());
    BoltMsg message = new BoltMsg();
    message.setTuple((List<Object>) values);
    serializer.writeBoltMsg(message);
    return pipe.toString(StandardCharsets.UTF_8);
  }

  /** A shell bolt gets the fields by position, so this puts their names before their very text. */
  private Object readAsObject(String message) throws IOException {
    String tuple = message.substring(message.indexOf(TUPLE) + TUPLE.length());
    List<String> members = new ArrayList<>();
    try (JsonParser in = JACKSON.createParser(tuple)) {
      in.nextToken();
      for (String name : schema.fields()) {
        in.nextToken();
        int start = (int) in.currentTokenLocation().getCharOffset();
        in.skipChildren().finishToken();
        int end = (int) in.currentLocation().getCharOffset();
        members.add('"' + name + "\":" + tuple.substring(start, end));
      }
    }
    return JACKSON.readValue("{" + String.join(",", members) + "}", schema.codec().javaType());
  }
}
