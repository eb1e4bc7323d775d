package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.Config;
import org.apache.storm.hooks.ITaskHook;
import org.apache.storm.multilang.ISerializer;
import org.apache.storm.state.StateProvider;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.utils.Utils;
import org.apache.storm.validation.ConfigValidation;
import org.jspecify.annotations.Nullable;

/** Checks the configuration, as Storm does when a topology is submitted and a task starts. */
final class SettingsCheck {
  /** Building a worker's Kryo tells what is wrong with these. */
  private static final Set<String> KRYOS =
      Set.of(Config.TOPOLOGY_KRYO_REGISTER, Config.TOPOLOGY_KRYO_DECORATORS);

  private final Wiring wiring;
  private final Findings findings;

  SettingsCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
  }

  /** Reports the settings that Storm refuses, and returns the rest for the other checks. */
  static Map<String, ?> validPartOf(Map<String, ?> conf, Findings findings) {
    Map<String, Object> valid = new HashMap<>(conf);
    if (refusalOf(valid) == null) {
      return valid;
    }
    for (String key : new TreeSet<>(conf.keySet())) {
      String refusal = refusalOf(Collections.singletonMap(key, conf.get(key)));
      if (refusal != null) {
        findings.fault(
            KRYOS.contains(key) ? "KRYO_SETUP" : "INVALID_SETTING",
            Place.TOPOLOGY,
            "Storm refuses the setting %s: %s".formatted(key, refusal));
        valid.remove(key);
      }
    }
    return valid;
  }

  private static @Nullable String refusalOf(Map<String, Object> conf) {
    try {
      ConfigValidation.validateTopoConf(conf);
      return Utils.isValidConf(conf) ? null : "it cannot be written as JSON.";
    } catch (RuntimeException e) {
      return String.valueOf(e.getMessage());
    }
  }

  void run() {
    checkBatch(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE);
    checkBatch(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, Config.TOPOLOGY_TRANSFER_BUFFER_SIZE);
    if (wiring.conf().get(Config.TOPOLOGY_AUTO_TASK_HOOKS) instanceof List<?> hooks) {
      hooks.forEach(
          hook ->
              checkClass(Place.TOPOLOGY, Config.TOPOLOGY_AUTO_TASK_HOOKS, hook, ITaskHook.class));
    }
    for (Component component : wiring.components()) {
      if (component.part(StatefulBoltExecutor.class).isPresent()) {
        checkClass(component, Config.TOPOLOGY_STATE_PROVIDER, StateProvider.class);
      }
      if (component.shell()) {
        checkClass(component, Config.TOPOLOGY_MULTILANG_SERIALIZER, ISerializer.class);
      }
    }
  }

  private void checkBatch(String batchKey, String queueKey) {
    if (wiring.conf().get(batchKey) instanceof Number batch
        && wiring.conf().get(queueKey) instanceof Number queue
        && batch.intValue() > queue.intValue() / 2) {
      findings.fault(
          "INVALID_SETTING",
          Place.TOPOLOGY,
          "no worker starts, since %s (%s) is more than half of %s (%s)."
              .formatted(batchKey, batch, queueKey, queue));
    }
  }

  private void checkClass(Component component, String key, Class<?> wanted) {
    Object name = wiring.confOf(component).get(key);
    if (name != null) {
      checkClass(Place.of(component.id()), key, name, wanted);
    }
  }

  private void checkClass(Place place, String key, Object name, Class<?> wanted) {
    String problem;
    try {
      // Storm looks with its own loader.
      if (wanted.isAssignableFrom(Class.forName(name.toString(), false, wanted.getClassLoader()))) {
        return;
      }
      problem = "which is no " + wanted.getSimpleName();
    } catch (ClassNotFoundException | LinkageError e) {
      problem = "which is not on the class path";
    }
    problem = "%s names %s, %s.".formatted(key, name, problem);
    findings.add(new Found("INVALID_SETTING", true, place, problem, problem));
  }
}
