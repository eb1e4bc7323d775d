package dev.tuplesmith.internal.storm;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.Declaring;
import dev.tuplesmith.fixtures.StormWire;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.security.serialization.BlowfishTupleSerializer;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.TupleFieldTimestampExtractor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ListDelegate;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

/** Pins to the real Storm the tricks that no larger test is about. */
class StormInsidesTest {
  static final class Window extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(TupleWindow window) {}
  }

  static final class Stateful extends BaseStatefulBolt<KeyValueState<String, Long>> {
    private static final long serialVersionUID = 1;

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(Tuple input) {}
  }

  private final TopologyBuilder builder = new TopologyBuilder();

  @Test
  void theUsersBoltAndItsTimestampFieldAreFoundInsideStormsWrapper() throws Exception {
    builder.setBolt("window", new Window().withTimestampField("when"));
    ObjectGraph copy =
        new ObjectGraph(
            builder
                .createTopology()
                .get_bolts()
                .get("window")
                .get_bolt_object()
                .get_serialized_java());

    assertThat(copy.root()).isInstanceOf(WindowedBoltExecutor.class);
    assertThat(copy.outermost(Window.class)).isPresent();
    assertThat(Windows.extractorIn(copy)).isInstanceOf(TupleFieldTimestampExtractor.class);
    assertThat(Windows.fieldReadBy(Windows.extractorIn(copy))).isEqualTo("when");
  }

  @Test
  void stormTakesOurTicksAndCheckpointsForItsOwn() {
    builder.setSpout("source", Declaring.spout(Declaring.untyped("word")));
    builder.setBolt("stateful", new Stateful()).shuffleGrouping("source");
    GeneralTopologyContext context = GeneralTopologyContext.of(builder.createTopology(), Map.of());

    Tuple checkpoint = SystemStreams.checkpoint(context, 7, Action.COMMIT);

    assertThat(TupleUtils.isTick(SystemStreams.tick(context, Map.of()))).isTrue();
    assertThat(CheckpointSpout.isCheckpoint(checkpoint)).isTrue();
    assertThat(checkpoint.getLongByField(CheckpointSpout.CHECKPOINT_FIELD_TXID)).isEqualTo(7);
    assertThat(checkpoint.getValueByField(CheckpointSpout.CHECKPOINT_FIELD_ACTION))
        .isEqualTo(Action.COMMIT);
    assertThat(context.getSources("stateful").keySet())
        .hasSizeGreaterThan(1)
        .filteredOn(id -> !SystemStreams.isStormsOwn(id.get_componentId(), id.get_streamId()))
        .containsExactly(new GlobalStreamId("source", "default"));
  }

  @Test
  void anEncryptingKryoIsBuiltBeforeItsSecretIsMadeAndIsLeftAlone() {
    Kryo kryo =
        WorkerKryo.of(
            StormWire.conf(
                Map.of(Config.TOPOLOGY_TUPLE_SERIALIZER, BlowfishTupleSerializer.class.getName())));

    assertThat(kryo.getSerializer(ListDelegate.class)).isInstanceOf(BlowfishTupleSerializer.class);
    assertThat(TupleValuesSerializer.isInstalled(kryo)).isFalse();
  }
}
