package dev.tuplesmith.internal.storm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.Thrift;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.InvalidTopologyException;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * What Nimbus makes of a submitted topology, without its validation: the topology check needs a
 * context for wrongly wired topologies too. Pinned by {@code ContextAgainstNimbusTest}.
 */
public final class Submission {
  private static final Map<String, Object> CLUSTER_CONF = Utils.readStormConfig();

  public final Map<String, Object> conf = new HashMap<>(CLUSTER_CONF);
  public final StormTopology topology;
  public final Map<Integer, String> componentOfTask = new HashMap<>();
  public final Map<String, List<Integer>> tasksOfComponent = new HashMap<>();
  public final Map<String, Map<String, Fields>> fieldsOfStream = new HashMap<>();

  public Submission(StormTopology submitted, Map<String, ?> settings) {
    conf.putAll(settings);
    topology = submitted.deepCopy();
    Map<String, Map<String, Object>> ownConfs = new TreeMap<>();
    StormCommon.allComponents(topology)
        .forEach((id, component) -> ownConfs.put(id, StormCommon.componentConf(component)));
    gatherKryoSettings(submitted);
    addSystemParts();
    new TreeMap<>(StormCommon.allComponents(topology))
        .forEach(
            (id, component) -> {
              ComponentCommon common = StormCommon.getComponentCommon(component);
              Map<String, Object> own = ownConfs.get(id);
              addTasks(id, own == null ? systemTaskCount(component) : taskCount(common, own));
              addStreams(id, common);
            });
  }

  /** Why Nimbus would refuse the topology before it looks at the wiring, or null. */
  public static @Nullable String refusalOf(StormTopology topology) {
    try {
      StormCommon.validateBasic(topology);
      return null;
    } catch (InvalidTopologyException e) {
      return e.get_msg();
    }
  }

  /** Why Nimbus would refuse the wiring of a topology that has Storm's own parts, or null. */
  public static @Nullable String refusalOfWiring(StormTopology topology) {
    try {
      StormCommon.validateStructure(topology);
      return null;
    } catch (InvalidTopologyException e) {
      return e.get_msg();
    }
  }

  public String stormId() {
    Object id = conf.getOrDefault(Config.STORM_ID, conf.get(Config.TOPOLOGY_NAME));
    return id == null ? "topology" : id.toString();
  }

  /**
   * A component's registrations and decorators hold for all; the topology's own come last. The
   * order of the decorators decides the ids of the classes that they register, and Nimbus leaves it
   * to a {@code HashSet}.
   */
  private void gatherKryoSettings(StormTopology submitted) {
    List<Map<String, Object>> confs = new ArrayList<>();
    StormCommon.allComponents(submitted)
        .values()
        .forEach(it -> confs.add(StormCommon.componentConf(it)));
    confs.add(conf);
    Map<Object, @Nullable Object> serializers = new HashMap<>();
    Set<Object> decorators = new HashSet<>();
    for (Map<String, Object> each : confs) {
      addSerializers(serializers, each.get(Config.TOPOLOGY_KRYO_REGISTER));
      if (each.get(Config.TOPOLOGY_KRYO_DECORATORS) instanceof Iterable<?> names) {
        names.forEach(decorators::add);
      }
    }
    conf.put(Config.TOPOLOGY_KRYO_REGISTER, serializers);
    conf.put(Config.TOPOLOGY_KRYO_DECORATORS, new ArrayList<>(decorators));
  }

  private static void addSerializers(Map<Object, @Nullable Object> to, @Nullable Object setting) {
    if (setting instanceof Iterable<?> entries) {
      entries.forEach(entry -> addSerializers(to, entry));
    } else if (setting instanceof Map<?, ?> withSerializers) {
      to.putAll(withSerializers);
    } else if (setting != null) {
      to.put(setting, null);
    }
  }

  private void addSystemParts() {
    StormCommon.addAcker(conf, topology);
    StormCommon.addEventLogger(conf, topology);
    StormCommon.addMetricComponents(conf, topology);
    StormCommon.addSystemComponents(conf, topology);
    StormCommon.addMetricStreams(topology);
    StormCommon.addSystemStreams(topology);
  }

  private int taskCount(ComponentCommon common, Map<String, Object> own) {
    int wanted = setting(own, Config.TOPOLOGY_TASKS, Thrift.getParallelismHint(common));
    return Math.min(wanted, setting(own, Config.TOPOLOGY_MAX_TASK_PARALLELISM, wanted));
  }

  private int setting(Map<String, Object> own, String key, int absent) {
    return ObjectReader.getInt(own.getOrDefault(key, conf.get(key)), absent);
  }

  private static int systemTaskCount(Object component) {
    return ObjectReader.getInt(StormCommon.componentConf(component).get(Config.TOPOLOGY_TASKS));
  }

  private void addTasks(String id, int count) {
    int first = componentOfTask.size() + 1;
    List<Integer> tasks = IntStream.range(first, first + count).boxed().toList();
    tasks.forEach(task -> componentOfTask.put(task, id));
    tasksOfComponent.put(id, tasks);
  }

  private void addStreams(String id, ComponentCommon common) {
    Map<String, Fields> streams = new HashMap<>();
    common
        .get_streams()
        .forEach((stream, info) -> streams.put(stream, new Fields(info.get_output_fields())));
    fieldsOfStream.put(id, streams);
  }
}
