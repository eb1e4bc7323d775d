package dev.tuplesmith.internal.storm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.storm.Config;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.tuple.Fields;

/** What a worker hands to a task that it prepares. Pinned by {@code BoltKindsTest}. */
public final class Tasks {
  private Tasks() {}

  /** The topology's settings with the component's own on top; Kryo's are merged already. */
  public static Map<String, Object> confOf(GeneralTopologyContext context, String component) {
    Map<String, Object> own =
        new HashMap<>(
            StormCommon.componentConf(
                StormCommon.allComponents(context.getRawTopology()).get(component)));
    own.remove(Config.TOPOLOGY_KRYO_REGISTER);
    own.remove(Config.TOPOLOGY_KRYO_DECORATORS);
    Map<String, Object> conf = new HashMap<>(context.getConf());
    conf.putAll(own);
    return conf;
  }

  /** The context of a task that has a worker to itself. */
  public static TopologyContext contextOf(
      GeneralTopologyContext context,
      int task,
      AtomicBoolean prepared,
      ExecutorService sharedExecutor) {
    return new TopologyContext(
        context.getRawTopology(),
        context.getConf(),
        context.getTaskToComponent(),
        forEachComponent(context, context::getComponentTasks),
        forEachComponent(context, id -> fieldsOfStreams(context, id)),
        new HashMap<>(),
        context.getStormId(),
        /* codeDir= */ System.getProperty("user.dir"),
        /* pidDir= */ System.getProperty("java.io.tmpdir"),
        task,
        /* workerPort= */ 0,
        List.of(task),
        Map.of(WorkerTopologyContext.SHARED_EXECUTOR, sharedExecutor),
        new HashMap<>(),
        new HashMap<>(),
        new HashMap<>(),
        prepared,
        new StormMetricRegistry());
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
