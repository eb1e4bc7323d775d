package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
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
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.CheckpointTupleForwarder;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.trident.topology.MasterBatchCoordinator;
import org.apache.storm.trident.topology.TridentBoltExecutor;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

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

  /** The tasks of the submitted components and of the ackers, by id. None is started. */
  static Map<Integer, RunningTask> tasksOf(StormTopology submitted, Worker worker, Setup setup) {
    setup.standInAcks.keySet().forEach(worker.journal::requireComponent);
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
    StormTopology unbatched = Wrapper.unwrap(worker.context.getRawTopology());
    Map<Integer, Supplier<RunningTask>> makers = new TreeMap<>();
    worker
        .context
        .getTaskToComponent()
        .forEach(
            (task, id) -> {
              if (id.equals(SystemStreams.ACKER)
                  || submitted.get_bolts().containsKey(id)
                  || submitted.get_spouts().containsKey(id)) {
                List<Object> objects = objectsOf(id, unbatched, setup);
                UNSUPPORTED.stream()
                    .filter(kind -> objects.stream().anyMatch(kind.type::isInstance))
                    .map(
                        kind ->
                            "'%s' (%s) %s".formatted(id, kind.type.getSimpleName(), kind.reason))
                    .forEach(refusals::add);
                makers.put(task, () -> taskOf(worker, task, objects));
              }
            });
    if (!refusals.isEmpty()) {
      throw new UnsupportedOperationException(
          "The harness cannot run this topology faithfully. Replace or leave out each of these:\n"
              + String.join("\n", refusals));
    }
    Map<Integer, RunningTask> tasks = new TreeMap<>();
    makers.forEach((task, maker) -> tasks.put(task, maker.get()));
    return tasks;
  }

  private static RunningTask taskOf(Worker worker, int task, List<Object> objects) {
    Object component = objects.get(0);
    StormTopology topology = worker.context.getRawTopology();
    String id = worker.context.getComponentId(task);
    Wrapper wrapper = Wrapper.of(topology, id);
    Plan batching = wrapper == null ? null : wrapper.plan().simulated();
    if (topology.get_spouts().containsKey(id)) {
      return new SpoutTask(worker, task, (ISpout) component, batching);
    }
    return new BoltTask(
        worker,
        task,
        (IBolt) component,
        batching,
        objects.stream()
            .filter(WindowedBoltExecutor.class::isInstance)
            .map(WindowedBoltExecutor.class::cast)
            .distinct()
            .toList());
  }

  /** A new copy of the component, and then the objects in it. */
  private static List<Object> objectsOf(String id, StormTopology topology, Setup setup) {
    SpoutSpec spout = topology.get_spouts().get(id);
    Boolean acks = setup.standInAcks.get(id);
    if (acks != null) {
      return List.of(
          spout == null
              ? standInBolt(Utils.getComponentCommon(topology, id), acks)
              : new FedSpout());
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

  private static IBolt standInBolt(ComponentCommon replaced, boolean acks) {
    return replaced.get_streams().containsKey(CheckpointSpout.CHECKPOINT_STREAM_ID)
        ? new CheckpointTupleForwarder(new SilentBolt(acks))
        : new SilentBolt(acks);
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

  private static final class SilentBolt extends BaseRichBolt {
    private static final long serialVersionUID = 1;

    private final boolean acks;
    private transient @Nullable OutputCollector collector;

    SilentBolt(boolean acks) {
      this.acks = acks;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void execute(Tuple input) {
      if (acks) {
        Objects.requireNonNull(collector).ack(input);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
