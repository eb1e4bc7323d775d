package dev.tuplesmith.topology;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.daemon.GrouperFactory;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;

/** One stream into one bolt, with the groupers that a worker would make for it. */
record Edge(Fields fields, List<Integer> tasks, IRichBolt consumer) {
  private static final Map<String, Object> CONF = Map.of(Config.STORM_CLUSTER_MODE, "distributed");

  Edge(Fields fields, List<Integer> tasks) {
    this(fields, tasks, Bolts.of(bolt -> {}));
  }

  /** With so many tasks that two hashes seldom share one. */
  Edge(Fields fields) {
    this(fields, IntStream.range(0, 251).boxed().toList());
  }

  Edge into(IRichBolt bolt) {
    return new Edge(fields, tasks, bolt);
  }

  Grouper fieldsGrouping(String... names) {
    return grouper(bolt -> bolt.fieldsGrouping("source", new Fields(names)));
  }

  Grouper custom(CustomStreamGrouping grouping) {
    return grouper(bolt -> bolt.customGrouping("source", grouping));
  }

  private Grouper grouper(Consumer<BoltDeclarer> subscribe) {
    TopologyBuilder builder = new TopologyBuilder();
    subscribe.accept(builder.setBolt("sink", consumer));
    StormTopology topology = builder.createTopology();
    WorkerTopologyContext context =
        new WorkerTopologyContext(
            topology,
            CONF,
            tasks.stream().collect(Collectors.toMap(task -> task, task -> "sink")),
            Map.of("sink", tasks),
            Map.of("source", Map.of("default", fields)),
            "topology",
            /* codeDir= */ null,
            /* pidDir= */ null,
            /* workerPort= */ 0,
            List.of(),
            Map.of(),
            Map.of());
    Grouping grouping = context.getSources("sink").get(new GlobalStreamId("source", "default"));
    return new Grouper(
        GrouperFactory.mkGrouper(context, "source", "default", fields, grouping, tasks, CONF));
  }

  record Grouper(CustomStreamGrouping prepared) {
    int taskOf(List<Object> values) {
      List<Integer> chosen = prepared.chooseTasks(1, values);
      if (chosen.size() != 1) {
        throw new AssertionError("Expected one task, but got " + chosen);
      }
      return chosen.get(0);
    }
  }
}
