package dev.tuplesmith.context;

import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.storm.Config;
import org.apache.storm.Constants;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TupleImplTest {
  private final GeneralTopologyContext context = GeneralTopologyContext.of(topology(), Map.of());

  private static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("lines", spout(untyped("line", "number")));
    builder
        .setBolt("count", bolt(WordCountTuple.SCHEMA.stream()::declare), 2)
        .shuffleGrouping("lines");
    return builder.createTopology();
  }

  private static Tuple tuple(GeneralTopologyContext context, String source, List<Object> values) {
    int task = context.getComponentTasks(source).get(0);
    return new TupleImpl(context, values, task, "default", MessageId.makeUnanchored());
  }

  @Test
  void hasTheAnswersAndTheBytesOfStormsTuple() {
    Random random = new Random(1);
    KryoTupleSerializer sender = new KryoTupleSerializer(context.getConf(), context);
    KryoTupleDeserializer receiver = new KryoTupleDeserializer(context.getConf(), context);
    for (int i = 0; i < 200; i++) {
      WordCount value = WordCountTuple.of("w" + random.nextInt(), random.nextLong());
      int task = context.getComponentTasks("count").get(random.nextInt(2));
      var id = MessageId.makeRootId(random.nextLong(), random.nextLong());
      Tuple ours = WordCountTuple.toTuple(value, context, task, "default", id);
      Tuple storms =
          new org.apache.storm.tuple.TupleImpl(
              context, WordCountTuple.values(value), "count", task, "default", id);

      assertThat(ours).hasToString(storms.toString());
      assertThat(ours.getLongByField("count")).isEqualTo(value.count());
      assertThat(sender.serialize(ours)).isEqualTo(sender.serialize(storms));
      Tuple stored = receiver.deserialize(sender.serialize(ours));
      assertThat(WordCountTuple.from(stored)).isEqualTo(value);
      assertThat(stored.getMessageId()).isEqualTo(id);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "distributed"})
  void checksTheCountInEveryMode(String mode) {
    var inMode = GeneralTopologyContext.of(topology(), Map.of(Config.STORM_CLUSTER_MODE, mode));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tuple(inMode, "lines", new Values("a")))
        .withMessage(
            "Component 'lines', stream 'default': expected 2 values for the fields [line, number], found 1");
  }

  @Test
  void checksTypesWhereTheStreamHasASchema() {
    assertThat(tuple(context, "lines", new Values(1, "a")).size()).isEqualTo(2);
    assertThat(tuple(context, "count", new Values("a", 1L)).size()).isEqualTo(2);
    assertThatThrownBy(() -> tuple(context, "count", new Values("a", "many")))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContainingAll("'count'", "expected long", "\"many\"");
  }

  @Test
  void refusesAnUnknownTaskOrStream() {
    var id = MessageId.makeUnanchored();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TupleImpl(context, new Values(), 99, "default", id))
        .withMessage("The topology has no task 99");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TupleImpl(context, new Values(), 2, "totals", id))
        .withMessageContaining("count:totals");
  }

  @Test
  void theContextDecodesAStoredTuple() {
    StormTopology topology = topology();
    Config conf = new Config();
    GeneralTopologyContext context = GeneralTopologyContext.of(topology, conf);
    int task = context.getComponentTasks("count").get(0);
    WordCount value = WordCountTuple.of("storm", 3);
    Tuple tuple =
        WordCountTuple.toTuple(value, context, task, "default", MessageId.makeUnanchored());
    byte[] stored = new KryoTupleSerializer(context.getConf(), context).serialize(tuple);
    Tuple decoded = new KryoTupleDeserializer(context.getConf(), context).deserialize(stored);

    assertThat(decoded.getSourceComponent()).isEqualTo("count");
    assertThat(WordCountTuple.from(decoded)).isEqualTo(value);
  }

  @Test
  void canBeATick() {
    int system = (int) Constants.SYSTEM_TASK_ID;
    Tuple tick =
        new TupleImpl(context, new Values(5), system, "__tick", MessageId.makeUnanchored());
    assertThat(TupleUtils.isTick(tick)).isTrue();
  }

  @Test
  void theContextKnowsEachStreamsSchema() {
    assertThat(context.getSchema("count", "default")).containsSame(WordCountTuple.SCHEMA);
    assertThat(context.getSchema("lines", "default")).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> context.getSchema("count", "totals"));
    assertThatIllegalArgumentException().isThrownBy(() -> context.getSchema("sum", "default"));
  }

  @Test
  void aComponentThatCannotBeAskedHasNoSchema() {
    StormTopology topology = topology();
    topology.get_bolts().get("count").set_bolt_object(ComponentObject.serialized_java(new byte[3]));
    assertThat(GeneralTopologyContext.of(topology, Map.of()).getSchema("count", "default"))
        .isEmpty();
  }
}
