package dev.tuplesmith.internal.harness;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.Thrift;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** What a test has said of its topology before the start. */
public final class Setup {
  final Map<String, Object> conf = new HashMap<>();
  final Set<String> replaced = new TreeSet<>();
  @Nullable String isolated;
  boolean allowPending;
  boolean allowChangedInputs;
  int maxEmits = 100_000;
  private String consumer = "consumer";
  private int consumerTasks = 1;

  public void conf(Map<String, ?> settings) {
    conf.putAll(settings);
  }

  public void replace(String component) {
    replaced.add(component);
  }

  public void consumer(String component, int tasks) {
    consumer = component;
    consumerTasks = tasks;
  }

  /**
   * Lets only the first task of one component run, so that the test plays all others, the ackers
   * too. Returns the builder's topology, with a consumer that reads all streams of that component.
   */
  public StormTopology isolate(TopologyBuilder builder, String component) {
    isolated = component;
    builder.setBolt(consumer, (Tuple neverRuns) -> {}, consumerTasks);
    StormTopology topology = builder.createTopology();
    ComponentCommon reader = Utils.getComponentCommon(topology, consumer);
    Utils.getComponentCommon(topology, component)
        .get_streams()
        .forEach(
            (id, info) ->
                reader.put_to_inputs(
                    new GlobalStreamId(component, id), grouping(info.is_direct())));
    return topology;
  }

  boolean isLoneBolt(StormTopology topology) {
    return isolated != null && topology.get_bolts().containsKey(isolated);
  }

  public static Grouping grouping(boolean direct) {
    return direct ? Thrift.prepareDirectGrouping() : Thrift.prepareGlobalGrouping();
  }

  public void allowPending() {
    allowPending = true;
  }

  public void allowChangedInputs() {
    allowChangedInputs = true;
  }

  public void maxEmits(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit must be positive, but is " + limit);
    }
    maxEmits = limit;
  }
}
