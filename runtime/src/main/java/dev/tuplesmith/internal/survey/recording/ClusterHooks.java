package dev.tuplesmith.internal.survey.recording;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.Config;
import org.apache.storm.hooks.ITaskHook;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.ReflectionUtils;
import org.apache.storm.utils.Utils;

/**
 * Keeps the task hooks of the cluster's own configuration running. A topology's list of hooks
 * replaces the cluster's, and only a worker knows what that was.
 */
public final class ClusterHooks {
  private static final Map<String, List<String>> BY_TOPOLOGY = new ConcurrentHashMap<>();

  private ClusterHooks() {}

  /** Adds them to the task, if its topology has a list only for the sake of this hook. */
  public static void restore(ITaskHook hook, Map<String, Object> conf, TopologyContext task) {
    String name = hook.getClass().getName();
    if (hooksIn(conf).equals(List.of(name))) {
      BY_TOPOLOGY
          .computeIfAbsent(task.getStormId(), id -> hooksIn(Utils.readStormConfig()))
          .stream()
          .filter(other -> !other.equals(name))
          .forEach(other -> task.addTaskHook(ReflectionUtils.newInstance(other)));
    }
  }

  private static List<String> hooksIn(Map<String, Object> conf) {
    return ObjectReader.getStrings(conf.get(Config.TOPOLOGY_AUTO_TASK_HOOKS));
  }
}
