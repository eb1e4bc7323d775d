package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.Declaring;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import java.util.Map;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

/**
 * Storm stores a stream's index, so a tuple comes back on a stream that was added before its own.
 */
class RewiredTopologyTest {
  private static final Map<String, Object> CONF = StormWire.conf(Map.of());

  @Test
  void aStreamThatHasTheFramesFieldsElsewhereIsCaught() {
    Tuple restored = restoredAfterAdding("count", "word");

    assertThat(restored.getSourceStreamId()).isEqualTo("added");
    assertThatThrownBy(() -> WordTuple.from(restored))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("stored before the topology was rewired");
  }

  @Test
  void aStreamOfAnotherWidthIsCaught() {
    assertThatThrownBy(() -> WordTuple.from(restoredAfterAdding("word")))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("found 2 of WordCount");
  }

  @Test
  void theValuesStillKnowTheirOwnSchema() {
    Tuple restored = restoredAfterAdding("city", "people");

    assertThat(WordCountTuple.SCHEMA.from(restored.getValues()))
        .isEqualTo(WordCountTuple.of("a", 1));
  }

  private static Tuple restoredAfterAdding(String... fields) {
    TypedStream<?> counts = WordCountTuple.SCHEMA.stream("counts");
    GeneralTopologyContext before = contextOf(counts::declare);
    GeneralTopologyContext after =
        contextOf(counts::declare, declarer -> declarer.declareStream("added", new Fields(fields)));
    int task = before.getComponentTasks("source").get(0);
    Tuple stored =
        WordCountTuple.toTuple(
            WordCountTuple.of("a", 1), before, task, "counts", MessageId.makeUnanchored());
    return new KryoTupleDeserializer(CONF, after)
        .deserialize(new KryoTupleSerializer(CONF, before).serialize(stored));
  }

  private static GeneralTopologyContext contextOf(Declaring.Declaration... streams) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", Declaring.spout(streams));
    return GeneralTopologyContext.of(builder.createTopology(), CONF);
  }
}
