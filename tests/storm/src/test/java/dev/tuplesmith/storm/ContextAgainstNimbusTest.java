package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.context.GeneralTopologyContext;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.Thrift;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.daemon.nimbus.Nimbus;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.metric.LoggingMetricsConsumer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** Our context against Storm's, which is filled by the methods that Nimbus and a worker call. */
class ContextAgainstNimbusTest {
  private static final Map<String, Object> DEFAULTS = Utils.readStormConfig();

  private final Random random = new Random(3);

  @Test
  void givesStormsAnswersOnGeneratedTopologies() throws Exception {
    for (int round = 0; round < 40; round++) {
      StormTopology topology = randomTopology();
      Map<String, Object> settings = randomTopologyConf();
      StormTopology before = topology.deepCopy();

      GeneralTopologyContext ours = GeneralTopologyContext.of(topology, Map.copyOf(settings));

      assertThat(topology).isEqualTo(before);
      assertSameAnswers(ours, stormsContext(topology, settings));
    }
  }

  private static void assertSameAnswers(
      GeneralTopologyContext ours, org.apache.storm.task.GeneralTopologyContext storms) {
    assertThat(ours.getStormId()).isEqualTo(storms.getStormId());
    assertThat(ours.getTaskToComponent()).isEqualTo(storms.getTaskToComponent());
    assertThat(ours.toJSONString()).isEqualTo(storms.toJSONString());
    assertThat(ours.maxTopologyMessageTimeout()).isEqualTo(storms.maxTopologyMessageTimeout());
    assertThat(ours.getComponentIds()).isEqualTo(storms.getComponentIds());
    assertThat(ours.getTargets("absent")).isEqualTo(storms.getTargets("absent"));
    assertThat(ours.getConf().get(Config.TOPOLOGY_KRYO_REGISTER))
        .isEqualTo(storms.getConf().get(Config.TOPOLOGY_KRYO_REGISTER));
    assertThat(decorators(ours.getConf())).isEqualTo(decorators(storms.getConf()));
    for (String id : storms.getComponentIds()) {
      assertThat(ours.getComponentTasks(id)).isEqualTo(storms.getComponentTasks(id));
      assertThat(ours.getComponentStreams(id)).isEqualTo(storms.getComponentStreams(id));
      assertThat(ours.getSources(id)).isEqualTo(storms.getSources(id));
      assertThat(ours.getTargets(id)).isEqualTo(storms.getTargets(id));
      for (String stream : storms.getComponentStreams(id)) {
        assertThat(ours.getComponentOutputFields(id, stream))
            .isEqualTo(storms.getComponentOutputFields(id, stream));
      }
    }
  }

  private static List<Object> decorators(Map<String, Object> conf) {
    return List.copyOf((List<?>) conf.get(Config.TOPOLOGY_KRYO_DECORATORS));
  }

  @SuppressWarnings("unchecked")
  private static org.apache.storm.task.GeneralTopologyContext stormsContext(
      StormTopology submitted, Map<String, Object> settings) throws Exception {
    Map<String, Object> conf = new HashMap<>(DEFAULTS);
    conf.putAll(
        (Map<String, Object>)
            nimbus("normalizeConf", Map.class, Map.class, StormTopology.class)
                .invoke(null, DEFAULTS, settings, submitted));
    StormTopology topology =
        (StormTopology)
            nimbus("normalizeTopology", Map.class, StormTopology.class)
                .invoke(null, conf, submitted);
    StormTopology system = StormCommon.systemTopology(conf, topology);
    Map<Integer, String> tasks = StormCommon.stormTaskInfo(topology, conf);
    Map<String, Map<String, Fields>> fields = new HashMap<>();
    for (String id : StormCommon.allComponents(system).keySet()) {
      Map<String, Fields> streams = fields.computeIfAbsent(id, absent -> new HashMap<>());
      Utils.getComponentCommon(system, id)
          .get_streams()
          .forEach((stream, info) -> streams.put(stream, new Fields(info.get_output_fields())));
    }
    return new org.apache.storm.task.GeneralTopologyContext(
        system, conf, tasks, Utils.reverseMap(new TreeMap<>(tasks)), fields, "generated");
  }

  private static Method nimbus(String name, Class<?>... parameters) throws NoSuchMethodException {
    Method method = Nimbus.class.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }

  private StormTopology randomTopology() {
    StormTopology topology = new StormTopology(new HashMap<>(), new HashMap<>(), new HashMap<>());
    ComponentObject nothing = ComponentObject.serialized_java(new byte[0]);
    List<GlobalStreamId> streams = new ArrayList<>();
    for (int i = 0, count = 1 + random.nextInt(12); i < count; i++) {
      // These sort on both sides of Storm's own "__acker".
      String id = pick("$", "Z", "_", "a", "\u00e9") + i;
      Map<String, StreamInfo> outputs = new HashMap<>();
      Map<GlobalStreamId, Grouping> inputs = new HashMap<>();
      for (int left = streams.isEmpty() ? 0 : random.nextInt(4); left > 0; left--) {
        inputs.put(streams.get(random.nextInt(streams.size())), randomGrouping());
      }
      for (int left = random.nextInt(4); left > 0; left--) {
        List<String> fields =
            IntStream.rangeClosed(0, random.nextInt(4)).mapToObj(n -> "f" + n).toList();
        outputs.put("s" + left, new StreamInfo(fields, random.nextBoolean()));
        streams.add(new GlobalStreamId(id, "s" + left));
      }
      ComponentCommon common =
          Thrift.prepareComponentCommon(inputs, outputs, pick(null, 1, 3, 7), randomConf());
      if (inputs.isEmpty()) {
        topology.put_to_spouts(id, new SpoutSpec(nothing, common));
      } else {
        topology.put_to_bolts(id, new Bolt(nothing, common));
      }
    }
    return topology;
  }

  private Grouping randomGrouping() {
    return pick(
        Thrift.prepareShuffleGrouping(),
        Thrift.prepareAllGrouping(),
        Thrift.prepareDirectGrouping(),
        Thrift.prepareFieldsGrouping(List.of("f0")));
  }

  private Map<String, Object> randomTopologyConf() {
    Map<String, Object> conf = randomConf();
    conf.put(Config.TOPOLOGY_NAME, "generated");
    sometimes(conf, Config.TOPOLOGY_WORKERS, pick(2, 3));
    sometimes(conf, Config.TOPOLOGY_ACKER_EXECUTORS, pick(0, 4));
    sometimes(conf, Config.TOPOLOGY_EVENTLOGGER_EXECUTORS, pick(1, 2));
    if (random.nextBoolean()) {
      Config.registerMetricsConsumer(conf, LoggingMetricsConsumer.class, null, pick(1, 2));
    }
    return conf;
  }

  /** Settings that a topology and a component can both have. */
  private Map<String, Object> randomConf() {
    Map<String, Object> conf = new HashMap<>();
    sometimes(conf, Config.TOPOLOGY_TASKS, pick(1, 4, 9));
    sometimes(conf, Config.TOPOLOGY_MAX_TASK_PARALLELISM, pick(2, 5));
    sometimes(conf, Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, pick(10, 90));
    // The last two have one hash code, so their order follows that of the components.
    String[] names = {"Euros", "Dollars", "Yen", "Aa", "BB"};
    sometimes(conf, Config.TOPOLOGY_KRYO_DECORATORS, List.of(pick(names), pick(names)));
    sometimes(
        conf,
        Config.TOPOLOGY_KRYO_REGISTER,
        List.of(pick("A", "B"), Map.of(pick("C", "D"), pick("Serializer", "Another"))));
    return conf;
  }

  private void sometimes(Map<String, Object> conf, String key, Object value) {
    if (random.nextInt(3) == 0) {
      conf.put(key, value);
    }
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
