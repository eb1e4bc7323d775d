package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.TestTuples;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.state.DefaultStateEncoder;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** What Storm's own serializers write. A window in Redis is in the cluster's tests. */
class StormFormsTest {
  @StreamSchema
  record Word(String text) {}

  private static final String VALUE = "'value':{'text':'a'}";
  private final List<Object> values = StormFormsTest_WordTuple.values(new Word("a"));

  private static String decode(byte[] stored) {
    return Run.reading(stored, "decode", "--json", "-s", Builds.OWN).result();
  }

  @Test
  void aTupleShowsItsSource() {
    Tuple tuple = TestTuples.of(StormFormsTest_WordTuple.SCHEMA, new Word("a"));
    byte[] bytes =
        new KryoTupleSerializer(Utils.readDefaultConfig(), tuple.getContext()).serialize(tuple);

    assertThat(decode(bytes))
        .startsWith("{'task':%d,'stream':".formatted(tuple.getSourceTask()))
        .endsWith(VALUE + "}");
  }

  @Test
  void keyValueStateOpensWithAndWithoutTheWrapperOfRedis() {
    DefaultStateSerializer<Object> state = new DefaultStateSerializer<>();

    assertThat(decode(new DefaultStateEncoder<>(state, state).encodeValue(values)))
        .isEqualTo(decode(state.serialize(values)))
        .endsWith(VALUE + "}");
  }

  @Test
  void aFrameIsFoundInsideWhatOnlyItsWriterCanRead() {
    DefaultStateSerializer<Object> state = new DefaultStateSerializer<>();
    List<Object> holder = new ArrayList<>(List.of("x", values));

    assertThat(decode(new DefaultStateEncoder<>(state, state).encodeValue(holder)))
        .contains("'$unread':'kryo'", VALUE);
    assertThat(decode(Utils.javaSerialize(values))).contains("'$unread':'java'", VALUE);
  }
}
