package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.jackson.TuplesmithModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.storm.multilang.BoltMsg;

/** Takes one schema's values through the Jackson module, and through the JSON of shell bolts. */
record JsonTrips<T>(Schema<T> schema) {
  private static final ObjectMapper JACKSON =
      JsonMapper.builder().addModule(new TuplesmithModule()).build();
  private static final ObjectMapper EXACT =
      JsonMapper.builder()
          .addModule(new SimpleModule().addDeserializer(Number.class, new ExactNumbers()))
          .build();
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
      assertThat(Dump.of(readFromShell(toShell(sent)))).isEqualTo(exactly);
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

  private Object readFromShell(String message) throws IOException {
    String tuple = message.substring(message.indexOf(TUPLE) + TUPLE.length());
    return new JsonForm().struct(schema.codec()).readTuple(EXACT.readValue(tuple, List.class));
  }

  /** Keeps every digit of a fraction, and the sign of zero. */
  private static final class ExactNumbers extends JsonDeserializer<Number> {
    @Override
    public Number deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return in.isExpectedNumberIntToken()
          ? in.getNumberValue()
          : (Number) JsonNumbers.parse(in.getText());
    }
  }
}
