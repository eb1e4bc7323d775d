package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.Thrift;
import org.apache.storm.drpc.DRPCSpout;
import org.apache.storm.drpc.ReturnResults;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.ShellComponent;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.ShellSpout;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicBoltExecutor;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.CheckpointTupleForwarder;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.trident.topology.MasterBatchCoordinator;
import org.apache.storm.trident.topology.TridentBoltExecutor;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;

/** Makes each task its own copy of its component, and refuses what cannot be run faithfully. */
final class Components {
  private record Unsupported(Class<?> type, String reason) {}

  private static final String SHELL = "runs another process, on threads of its own";
  private static final String DRPC = "talks to a DRPC server";
  private static final String TRIDENT =
      "is Trident's, which needs ZooKeeper and the system's clock";
  private static final List<Unsupported> UNSUPPORTED =
      List.of(
          new Unsupported(ShellComponent.class, SHELL),
          new Unsupported(ShellBolt.class, SHELL),
          new Unsupported(ShellSpout.class, SHELL),
          new Unsupported(DRPCSpout.class, DRPC),
          new Unsupported(ReturnResults.class, DRPC),
          new Unsupported(MasterBatchCoordinator.class, TRIDENT),
          new Unsupported(TridentBoltExecutor.class, TRIDENT));

  private Components() {}

  /** The tasks that are to run, by id. None is started. */
  static Map<Integer, RunningTask> tasksOf(StormTopology submitted, Worker worker, Setup setup) {
    setup.replaced.forEach(worker.journal::requireComponent);
    Set<String> refusals = new TreeSet<>();
    submitted
        .get_state_spouts()
        .keySet()
        .forEach(id -> refusals.add("'%s' is a state spout, which Storm never runs".formatted(id)));
    if (worker.context.getConf().get(Config.TOPOLOGY_METRICS_CONSUMER_REGISTER)
            instanceof List<?> consumers
        && !consumers.isEmpty()) {
      refusals.add(Config.TOPOLOGY_METRICS_CONSUMER_REGISTER + " is set, but no metrics are sent");
    }
    StormTopology unbatched = Batches.unwrap(worker.context.getRawTopology());
    Map<Integer, List<Object>> copies = new TreeMap<>();
    for (int task : idsOfTasks(submitted, worker, setup)) {
      String id = worker.context.getComponentId(task);
      List<Object> objects = objectsOf(id, unbatched, setup);
      for (Unsupported kind : UNSUPPORTED) {
        if (objects.stream().anyMatch(kind.type::isInstance)) {
          refusals.add("'%s' (%s) %s".formatted(id, kind.type.getSimpleName(), kind.reason));
        }
      }
      copies.put(task, objects);
    }
    if (!refusals.isEmpty() && !worker.loneBolt) {
      throw new UnsupportedOperationException(
          "The harness cannot run this topology faithfully. Replace or leave out each of these:\n"
              + String.join("\n", refusals));
    }
    Map<Integer, RunningTask> tasks = new TreeMap<>();
    copies.forEach((task, objects) -> tasks.put(task, taskOf(worker, task, objects)));
    return tasks;
  }

  private static List<Integer> idsOfTasks(StormTopology submitted, Worker worker, Setup setup) {
    if (setup.isolated != null) {
      return worker.context.getComponentTasks(setup.isolated).subList(0, 1);
    }
    return Stream.concat(
            Stream.of(SystemStreams.ACKER), ThriftTopologyUtils.getComponentIds(submitted).stream())
        .filter(id -> !submitted.get_state_spouts().containsKey(id))
        .flatMap(id -> worker.context.getComponentTasks(id).stream())
        .toList();
  }

  private static RunningTask taskOf(Worker worker, int task, List<Object> objects) {
    String id = worker.context.getComponentId(task);
    if (worker.context.getRawTopology().get_spouts().containsKey(id)) {
      return new SpoutTask(worker, task, (ISpout) objects.get(0));
    }
    return new BoltTask(
        worker,
        task,
        (IBolt) objects.get(0),
        objects.stream()
            .filter(WindowedBoltExecutor.class::isInstance)
            .map(WindowedBoltExecutor.class::cast)
            .distinct()
            .toList());
  }

  /** A new copy of the component, and then the objects in it. */
  private static List<Object> objectsOf(String id, StormTopology topology, Setup setup) {
    SpoutSpec spout = topology.get_spouts().get(id);
    if (setup.replaced.contains(id)) {
      return List.of(
          spout == null ? standInBolt(Utils.getComponentCommon(topology, id)) : new FedSpout());
    }
    ComponentObject stored =
        spout == null
            ? Objects.requireNonNull(topology.get_bolts().get(id)).get_bolt_object()
            : spout.get_spout_object();
    if (stored.is_set_shell()) {
      return List.of(stored.get_shell());
    }
    if (stored.is_set_java_object()) {
      return List.of(Thrift.instantiateJavaObject(stored.get_java_object()));
    }
    try {
      ObjectGraph copy = new ObjectGraph(stored.get_serialized_java());
      return Stream.concat(Stream.of(copy.root()), copy.objects().stream()).toList();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(
          "Component '%s' cannot be deserialized: %s".formatted(id, e), e);
    }
  }

  private static IBolt standInBolt(ComponentCommon replaced) {
    IRichBolt acking = new BasicBoltExecutor(new SilentBolt());
    return replaced.get_streams().containsKey(CheckpointSpout.CHECKPOINT_STREAM_ID)
        ? new CheckpointTupleForwarder(acking)
        : acking;
  }

  /** Stands in for a spout whose messages the test sends. */
  static final class FedSpout extends BaseRichSpout {
    private static final long serialVersionUID = 1;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  private static final class SilentBolt extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
