package dev.tuplesmith.testing;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.harness.TestWiring;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.task.IBolt;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.utils.Utils;

/** The bolt under test between its sources and one consumer, as a worker would be given it. */
final class TestTopology {
  static final String BOLT = "bolt";

  private final Bolt bolt;
  private final GeneralTopologyContext context;
  private final List<Integer> consumerTasks;

  TestTopology(
      Function<TopologyBuilder, BoltDeclarer> setBolt,
      List<Source> sources,
      String consumer,
      int consumerTaskCount,
      Map<String, Object> conf) {
    TopologyBuilder builder = new TopologyBuilder();
    Source.addAll(sources, builder);
    BoltDeclarer inputs = setBolt.apply(builder);
    for (Source source : sources) {
      boolean direct = source.typed() != null && source.typed().isDirect();
      inputs.grouping(
          new GlobalStreamId(source.component(), source.streamId()), TestWiring.grouping(direct));
    }
    StormTopology topology = TestWiring.withConsumer(builder, BOLT, consumer, consumerTaskCount);
    bolt = Objects.requireNonNull(topology.get_bolts().get(BOLT));
    context = TestWiring.contextOf(topology, conf);
    consumerTasks = context.getComponentTasks(consumer);
  }

  GeneralTopologyContext context() {
    return context;
  }

  int task() {
    return context.getComponentTasks(BOLT).get(0);
  }

  List<Integer> consumerTasks() {
    return consumerTasks;
  }

  /** A copy from Java serialization, inside the wrappers that Storm gives its kind of bolt. */
  IBolt newBolt() {
    return (IBolt) Utils.getSetComponentObject(bolt.get_bolt_object());
  }

  StreamInfo output(String streamId) {
    StreamInfo stream = outputs().get(streamId);
    if (stream == null) {
      throw new IllegalArgumentException(
          "The bolt declares no stream '%s', only %s".formatted(streamId, outputs().keySet()));
    }
    return stream;
  }

  private Map<String, StreamInfo> outputs() {
    return bolt.get_common().get_streams();
  }
}
