package dev.tuplesmith.storm.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TopologyHarness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltExecuteInfo;
import org.apache.storm.hooks.info.BoltFailInfo;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** A bolt and its hooks get the same calls, in the same order, in each harness and on a cluster. */
class SameCallsTest {
  private static final Fields WORD = new Fields("word");
  private static final List<Values> INPUTS = List.of(new Values("good"), new Values("bad"));
  private static final Map<String, Object> CONF =
      Map.of(
          Config.TOPOLOGY_AUTO_TASK_HOOKS,
          List.of(Hook.class.getName()),
          WorkerPerComponent.ONE_WORKER,
          true);
  private static final String CLEANUP = "bolt: cleanup";

  /** Storm makes a hook from the name of its class, so only a static field can reach it. */
  private static final Mailbox<String> CALLS = new Mailbox<>();

  /** Notes the calls for the task of "bolt". */
  public static final class Hook extends BaseTaskHook {
    private final String name;
    private TopologyContext task;

    public Hook() {
      this("automatic hook");
    }

    Hook(String name) {
      this.name = name;
    }

    private void note(String call) {
      if (task.getThisComponentId().equals("bolt")) {
        CALLS.put(name + ": " + call);
      }
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
      task = context;
      note("prepare");
    }

    @Override
    public void emit(EmitInfo info) {
      // What goes to an acker holds random ids.
      Object values = info.stream.startsWith("__") ? info.values.size() + " values" : info.values;
      note("emit %s on %s to %s".formatted(values, info.stream, componentsOf(info.outTasks)));
    }

    private List<String> componentsOf(Collection<Integer> tasks) {
      return tasks.stream().map(task::getComponentId).toList();
    }

    @Override
    public void boltAck(BoltAckInfo info) {
      note("ack " + info.tuple.getValues());
    }

    @Override
    public void boltFail(BoltFailInfo info) {
      note("fail " + info.tuple.getValues());
    }

    @Override
    public void boltExecute(BoltExecuteInfo info) {
      note("executed " + info.tuple.getValues());
    }

    @Override
    public void cleanup() {
      note("cleanup");
    }
  }

  private static final class Noting extends BaseRichBolt implements ICredentialsListener {
    private static final long serialVersionUID = 1;

    private transient OutputCollector out;
    private transient int consumer;

    @Override
    public void setCredentials(Map<String, String> credentials) {
      CALLS.put("bolt: credentials " + credentials);
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      CALLS.put("bolt: prepare, among " + context.getComponentIds().stream().sorted().toList());
      this.out = out;
      consumer = context.getComponentTasks("consumer").get(0);
      context.addTaskHook(new Hook("own hook"));
    }

    @Override
    public void execute(Tuple input) {
      CALLS.put("bolt: execute " + input.getValues() + " from " + input.getSourceComponent());
      if (input.getString(0).equals("good")) {
        out.emit(input, new Values("grouped"));
        out.resetTimeout(input);
        out.emitDirect(consumer, "direct", input, new Values("aimed"));
        out.ack(input);
      } else {
        out.fail(input);
      }
    }

    @Override
    public void cleanup() {
      CALLS.put(CLEANUP);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(WORD);
      declarer.declareStream("direct", true, WORD);
    }
  }

  @Test
  void inBothHarnessesAndOnACluster() throws Exception {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", Feed.untyped(WORD, INPUTS));
    builder.setBolt("bolt", new Noting()).globalGrouping("source");
    builder
        .setBolt("consumer", (Tuple ignored) -> {})
        .globalGrouping("bolt")
        .directGrouping("bolt", "direct");
    StormTopology topology = builder.createTopology();

    try (TopologyHarness harness = TopologyHarness.of(topology).conf(CONF).start()) {
      harness.drainSpouts();
    }
    List<String> inTopologyHarness = callsUpTo(CLEANUP);

    try (BoltHarness harness = BoltHarness.of(new Noting()).input(WORD).conf(CONF).start()) {
      INPUTS.forEach(harness::send);
    }
    List<String> inBoltHarness = callsUpTo(CLEANUP);

    List<String> onCluster = new ArrayList<>();
    EmbeddedStorm.Running running = EmbeddedStorm.run(topology, CONF);
    try (running) {
      onCluster.addAll(callsUpTo("own hook: executed [bad]"));
    }
    onCluster.addAll(callsUpTo(CLEANUP));

    assertThat(onCluster)
        .startsWith("automatic hook: prepare", "bolt: credentials {}")
        .contains("own hook: ack [good]", "automatic hook: fail [bad]")
        .endsWith("automatic hook: cleanup", "own hook: cleanup", CLEANUP);
    assertThat(inTopologyHarness).containsExactlyElementsOf(onCluster);
    assertThat(inBoltHarness).containsExactlyElementsOf(onCluster);
  }

  private static List<String> callsUpTo(String last) throws InterruptedException {
    List<String> calls = new ArrayList<>();
    while (!calls.contains(last)) {
      calls.add(CALLS.take());
    }
    return calls;
  }
}
