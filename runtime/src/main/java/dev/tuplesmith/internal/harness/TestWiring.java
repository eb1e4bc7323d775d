package dev.tuplesmith.internal.harness;

import dev.tuplesmith.context.GeneralTopologyContext;
import java.util.Map;
import org.apache.storm.Thrift;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/** Makes the topology and the context that a harness runs in. */
public final class TestWiring {
  private TestWiring() {}

  /** The builder's topology, with a consumer that reads every stream of one component. */
  public static StormTopology withConsumer(
      TopologyBuilder builder, String component, String consumer, int tasks) {
    builder.setBolt(consumer, (Tuple neverRuns) -> {}, tasks);
    StormTopology topology = builder.createTopology();
    Map<GlobalStreamId, Grouping> consumed =
        Utils.getComponentCommon(topology, consumer).get_inputs();
    Utils.getComponentCommon(topology, component)
        .get_streams()
        .forEach(
            (id, info) ->
                consumed.put(new GlobalStreamId(component, id), grouping(info.is_direct())));
    return topology;
  }

  public static Grouping grouping(boolean direct) {
    return direct ? Thrift.prepareDirectGrouping() : Thrift.prepareGlobalGrouping();
  }

  /** Settings reach a worker as JSON. */
  public static GeneralTopologyContext contextOf(StormTopology topology, Map<String, Object> conf) {
    if (!Utils.isValidConf(conf)) {
      throw new IllegalArgumentException("Storm takes only settings that JSON can hold: " + conf);
    }
    return GeneralTopologyContext.of(
        topology, Utils.fromCompressedJsonConf(Utils.toCompressedJsonConf(conf)));
  }
}
