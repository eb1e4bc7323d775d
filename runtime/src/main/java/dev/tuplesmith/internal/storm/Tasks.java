package dev.tuplesmith.internal.storm;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.task.WorkerUserContext;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;

/** What a worker hands to a task that it prepares. Pinned by {@code TasksTest}. */
public final class Tasks {
  /** Of Storm's settings, these are the only ones that a worker takes from a component. */
  private static final Set<String> PER_COMPONENT =
      Set.of(
          Config.TOPOLOGY_DEBUG,
          Config.TOPOLOGY_MAX_SPOUT_PENDING,
          Config.TOPOLOGY_MAX_TASK_PARALLELISM,
          Config.TOPOLOGY_TRANSACTIONAL_ID,
          Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS,
          Config.TOPOLOGY_SLEEP_SPOUT_WAIT_STRATEGY_TIME_MS,
          Config.TOPOLOGY_SPOUT_WAIT_STRATEGY,
          Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT,
          Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_DURATION_MS,
          Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT,
          Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_DURATION_MS,
          Config.TOPOLOGY_BOLTS_TUPLE_TIMESTAMP_MAX_LAG_MS,
          Config.TOPOLOGY_BOLTS_MESSAGE_ID_FIELD_NAME,
          Config.TOPOLOGY_STATE_PROVIDER,
          Config.TOPOLOGY_STATE_PROVIDER_CONFIG,
          Config.TOPOLOGY_BOLTS_LATE_TUPLE_STREAM);

  private static final Set<String> STORMS_SETTINGS = stormsSettings();

  private Tasks() {}

  /** The topology's settings, with those of the component's own on top that a worker keeps. */
  public static Map<String, Object> confOf(GeneralTopologyContext context, String component) {
    Map<String, Object> conf = new HashMap<>(context.getConf());
    String own = context.getComponentCommon(component).get_json_conf();
    Utils.parseJson(own)
        .forEach(
            (key, value) -> {
              if (PER_COMPONENT.contains(key) || !STORMS_SETTINGS.contains(key)) {
                conf.put(key, value);
              }
            });
    return conf;
  }

  private static Set<String> stormsSettings() {
    Set<String> keys = new HashSet<>();
    for (Field constant : Config.class.getFields()) {
      if (Insides.read(constant, null) instanceof String key) {
        keys.add(key);
      }
    }
    return keys;
  }

  /** The context of a task that has a worker to itself. */
  public static TopologyContext contextOf(
      GeneralTopologyContext context,
      int task,
      AtomicBoolean prepared,
      ExecutorService sharedExecutor) {
    WorkerUserContext worker = workerOf(context, List.of(task), new HashMap<>(), sharedExecutor);
    return contextOf(worker, context.getRawTopology(), new HashMap<>(), task, prepared);
  }

  /**
   * The context of a task in this worker.
   *
   * @param topology the submitted one, since a worker hides Storm's own parts from a component
   * @param resources those of the worker
   */
  public static TopologyContext contextOf(
      WorkerUserContext worker,
      StormTopology topology,
      Map<String, Object> resources,
      int task,
      AtomicBoolean prepared) {
    return new TopologyContext(
        topology,
        worker.getConf(),
        worker.getTaskToComponent(),
        forEachComponent(worker, worker::getComponentTasks),
        forEachComponent(worker, id -> fieldsOfStreams(worker, id)),
        new HashMap<>(),
        worker.getStormId(),
        worker.getCodeDir(),
        worker.getPIDDir(),
        task,
        worker.getThisWorkerPort(),
        worker.getThisWorkerTasks(),
        Map.of(WorkerTopologyContext.SHARED_EXECUTOR, worker.getSharedExecutor()),
        resources,
        new HashMap<>(),
        new HashMap<>(),
        prepared,
        new StormMetricRegistry());
  }

  /** The context that a worker with these tasks gives its hooks and its groupings. */
  public static WorkerUserContext workerOf(
      GeneralTopologyContext context,
      List<Integer> tasks,
      Map<String, Object> resources,
      ExecutorService sharedExecutor) {
    return new WorkerUserContext(
        context.getRawTopology(),
        context.getConf(),
        context.getTaskToComponent(),
        forEachComponent(context, context::getComponentTasks),
        forEachComponent(context, id -> fieldsOfStreams(context, id)),
        context.getStormId(),
        /* codeDir= */ System.getProperty("user.dir"),
        /* pidDir= */ System.getProperty("java.io.tmpdir"),
        /* workerPort= */ 0,
        tasks,
        Map.of(WorkerTopologyContext.SHARED_EXECUTOR, sharedExecutor),
        resources,
        /* taskToNodePort= */ null,
        /* assignmentId= */ null,
        /* nodeToHost= */ null);
  }

  private static <V> Map<String, V> forEachComponent(
      GeneralTopologyContext context, Function<String, V> value) {
    return context.getComponentIds().stream().collect(Collectors.toMap(id -> id, value));
  }

  private static Map<String, Fields> fieldsOfStreams(
      GeneralTopologyContext context, String component) {
    return context.getComponentStreams(component).stream()
        .collect(Collectors.toMap(id -> id, id -> context.getComponentOutputFields(component, id)));
  }
}
