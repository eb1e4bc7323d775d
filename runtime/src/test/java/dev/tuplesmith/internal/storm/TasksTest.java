package dev.tuplesmith.internal.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.Declaring;
import dev.tuplesmith.testing.BoltHarness;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.Config;
import org.apache.storm.executor.Executor;
import org.apache.storm.executor.bolt.BoltExecutor;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.IBasicBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.objenesis.ObjenesisStd;

class TasksTest {
  @Test
  void aComponentKeepsOnlyTheSettingsThatAWorkerLetsItHave() throws Exception {
    Map<String, Object> own = new HashMap<>(Map.of("the.users.own", 7));
    for (Field setting : Config.class.getFields()) {
      own.put((String) setting.get(null), 7);
    }
    own.put(Config.TOPOLOGY_KRYO_REGISTER, List.of("Registered"));
    own.put(Config.TOPOLOGY_KRYO_DECORATORS, List.of("Decorator"));
    StormTopology topology = withBolt(own);
    GeneralTopologyContext context = GeneralTopologyContext.of(topology, Map.of());

    Map<String, Object> conf = Tasks.confOf(context, "bolt");

    assertThat(conf).containsEntry("the.users.own", 7).isEqualTo(executorsConf(context));
  }

  @Test
  void theHarnessDropsAComponentsMessageTimeout() {
    IBasicBolt bolt = new Timed();
    try (BoltHarness harness =
        BoltHarness.of(bolt)
            .conf(Map.of(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 20))
            .input(new Fields("any"))
            .start()) {
      harness.send(new Values("a"));

      assertThat(harness.emits().get(0).tuple().getValue(0)).hasToString("20");
    }
  }

  private static final class Timed extends BaseBasicBolt {
    private static final long serialVersionUID = 1;
    private transient Object timeout;

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return Map.of(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 600);
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
      timeout = conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS);
    }

    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {
      collector.emit(new Values(timeout));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("timeout"));
    }
  }

  private static StormTopology withBolt(Map<String, Object> own) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt("bolt", Declaring.configuredBolt(own));
    return builder.createTopology();
  }

  private static Object executorsConf(GeneralTopologyContext context) throws Exception {
    Method normalize =
        Executor.class.getDeclaredMethod(
            "normalizedComponentConf", Map.class, WorkerTopologyContext.class, String.class);
    normalize.setAccessible(true);
    return normalize.invoke(
        new ObjenesisStd().newInstance(BoltExecutor.class),
        context.getConf(),
        Tasks.contextOf(
            context,
            context.getComponentTasks("bolt").get(0),
            new AtomicBoolean(),
            ForkJoinPool.commonPool()),
        "bolt");
  }
}
