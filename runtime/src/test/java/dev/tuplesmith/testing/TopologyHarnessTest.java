package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.Topologies.acker;
import static dev.tuplesmith.testing.Topologies.fed;
import static dev.tuplesmith.testing.Topologies.firstValues;
import static dev.tuplesmith.testing.Topologies.scripted;
import static dev.tuplesmith.testing.Topologies.send;
import static dev.tuplesmith.testing.Topologies.withWords;
import static dev.tuplesmith.testing.Topologies.word;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.drpc.DRPCSpout;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.BaseWorkerHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.hooks.info.SpoutAckInfo;
import org.apache.storm.metric.LoggingMetricsConsumer;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerUserContext;
import org.apache.storm.testing.FeederSpout;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.trident.TridentTopology;
import org.apache.storm.trident.testing.FixedBatchSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class TopologyHarnessTest {
  private static final List<String> EVENTS = new ArrayList<>();

  @Test
  void aMessageIsAckedOnlyWithItsWholeTree() {
    TopologyBuilder builder =
        scripted(
            (input, bolt) -> {
              bolt.out.emit(input, new Values(input.getValue(0)));
              bolt.out.ack(input);
            });
    builder.setBolt("quick", acker()).shuffleGrouping("bolt");
    builder
        .setBolt(
            "picky",
            new ScriptedBolt(
                (input, bolt) -> {
                  switch (input.getString(0)) {
                    case "good" -> bolt.out.ack(input);
                    case "bad" -> bolt.out.fail(input);
                    default -> bolt.out.reportError(new IOException("held"));
                  }
                }))
        .shuffleGrouping("bolt");
    try (TopologyHarness harness = fed(builder).start()) {
      Message good = send(harness, "good");
      Message bad = send(harness, "bad");
      Message held = send(harness, "held");

      assertThat(harness.acked()).containsExactly(good);
      assertThat(harness.failed()).containsExactly(bad);
      assertThat(harness.pending()).containsExactly(held);
      assertThat(held).hasToString("[held] from 'words', with the id 3");
      assertThat(harness.errors("picky")).extracting(Throwable::getMessage).containsExactly("held");
      assertThat(harness.received("quick").get(0).anchors())
          .containsExactly(harness.received("bolt").get(0).tuple());
    }
  }

  @Test
  void aMessageTimesOutAtTheSecondTickOfItsSpout() {
    try (TopologyHarness harness = fed(scripted((input, bolt) -> {})).start()) {
      List<Message> sent = IntStream.range(0, 40).mapToObj(i -> send(harness, "w" + i)).toList();
      harness.advance(ofMillis(59_999));
      assertThat(harness.pending()).isEqualTo(sent);
      harness.advance(ofMillis(1));
      assertThat(harness.failed()).isEqualTo(sent);
    }
  }

  @Test
  void aTimeoutCanBeResetOrTurnedOff() {
    TopologyBuilder resetting =
        scripted(
            (input, bolt) -> {
              bolt.kept = bolt.kept == null ? input : bolt.kept;
              bolt.out.resetTimeout((Tuple) bolt.kept);
            });
    try (TopologyHarness harness = fed(resetting).start()) {
      Message first = send(harness, "a");
      Message second = send(harness, "b");
      harness.advance(ofSeconds(45));
      Message third = send(harness, "c");
      harness.advance(ofSeconds(15));
      assertThat(harness.failed()).containsExactly(second);
      assertThat(harness.pending()).containsExactly(first, third);
    }
    try (TopologyHarness harness =
        fed(resetting).conf(Map.of(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, false)).start()) {
      Message held = send(harness, "a");
      harness.advance(Duration.ofHours(1));
      assertThat(harness.pending()).containsExactly(held);
    }
  }

  @Test
  void withNoAckersEveryMessageIsAckedAtOnce() {
    try (TopologyHarness harness =
        fed(scripted((input, bolt) -> bolt.out.fail(input)))
            .conf(Map.of(Config.TOPOLOGY_ACKER_EXECUTORS, 0))
            .start()) {
      Message sent = send(harness, "a");
      assertThat(harness.acked()).containsExactly(sent);
    }
  }

  @Test
  void ticksComeAtEachBoltsOwnRate() {
    TopologyBuilder builder = withWords();
    for (int seconds : List.of(2, 5)) {
      builder
          .setBolt(
              "every" + seconds,
              new ScriptedBolt((tick, bolt) -> bolt.out.emit(new Values(tick.getValue(0)))))
          .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, seconds);
    }
    try (TopologyHarness harness = fed(builder).start()) {
      harness.advance(ofSeconds(6));
      assertThat(firstValues(harness, "every2")).containsExactly(2, 2, 2);
      assertThat(firstValues(harness, "every5")).containsExactly(5);
    }
  }

  @Test
  void aRealSpoutReplaysAndStopsAtItsMostPending() {
    ScriptedBolt.Script failsFirstThenHolds =
        (input, bolt) -> {
          if (bolt.kept == null) {
            bolt.kept = input;
            bolt.out.fail(input);
          } else if (input.getString(0).equals("b")) {
            bolt.out.ack(input);
          }
        };
    StormTopology topology = scripted(failsFirstThenHolds, "a", "b", "c").createTopology();
    try (TopologyHarness harness =
        TopologyHarness.of(topology).conf(Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 1)).start()) {
      harness.nextTuple("words");
      assertThat(harness.failed()).extracting(Message::id).containsExactly("a");
      harness.drainSpouts();
      assertThat(harness.acked()).extracting(Message::id).containsExactly("b");
      assertThat(harness.pending()).extracting(Message::id).containsExactly("c");
      harness.advance(ofSeconds(60));
      harness.drainSpouts();
      assertThat(harness.pending()).extracting(Message::id).containsExactly("a");
    }
  }

  @Test
  void theTasksOfAnExecutorShareTheirMostPending() {
    // Executors of two tasks and of one. The first is asked at 0, 2 and 4 of its 6.
    assertThat(pendingAtTheLimit(3, 2, 3)).isEqualTo(9);
    // A task that has nothing to emit leaves its share to the other.
    assertThat(pendingAtTheLimit(3, 1, 2, 1)).isEqualTo(6);
  }

  @Test
  void aMostPendingThatOverflowsStopsTheExecutorAsInStorm() {
    assertThat(pendingAtTheLimit(Integer.MAX_VALUE, 1, 2)).isZero();
    assertThat(pendingAtTheLimit(Integer.MAX_VALUE, 2, 2)).isEqualTo(20);
    assertThat(pendingAtTheLimit(0, 1, 2)).isEqualTo(20);
  }

  private static int pendingAtTheLimit(int limit, int executors, int tasks) {
    return pendingAtTheLimit(limit, executors, tasks, tasks);
  }

  private static int pendingAtTheLimit(int limit, int executors, int tasks, int busyTasks) {
    TopologyBuilder builder = new TopologyBuilder();
    builder
        .setSpout("words", new TenEach(busyTasks), executors)
        .setNumTasks(tasks)
        .setMaxSpoutPending(limit);
    builder.setBolt("holder", new ScriptedBolt((input, bolt) -> {})).shuffleGrouping("words");
    try (TopologyHarness harness = TopologyHarness.of(builder.createTopology()).start()) {
      harness.drainSpouts();
      return harness.pending().size();
    }
  }

  /** Its first few tasks have ten messages each, and the others none. */
  private static final class TenEach extends BaseRichSpout {
    private final int busyTasks;
    private transient SpoutOutputCollector out;
    private int left;

    TenEach(int busyTasks) {
      this.busyTasks = busyTasks;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
      left = context.getThisTaskIndex() < busyTasks ? 10 : 0;
    }

    @Override
    public void nextTuple() {
      if (left > 0) {
        out.emit(new Values("a"), left--);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("word"));
    }
  }

  @Test
  void anExceptionNamesTheComponentAndTheInputAndStopsTheTopology() {
    try (TopologyHarness harness =
        fed(scripted((input, bolt) -> Integer.parseInt(input.getString(0)))).start()) {
      assertThatThrownBy(() -> send(harness, "seven"))
          .isInstanceOf(IllegalStateException.class)
          .hasMessageStartingWith(
              "Bolt 'bolt' (task 2) threw on the input [seven] from 'words', stream 'default'")
          .hasCauseInstanceOf(NumberFormatException.class);
      assertThat(harness.pending()).hasSize(1);
      assertThatThrownBy(() -> send(harness, "7")).hasMessageContaining("has stopped");
    }
  }

  @Test
  void anEndlessLoopIsStoppedEvenIfItFansOutOrSwallowsTheStop() {
    TopologyBuilder builder = withWords();
    builder
        .setBolt(
            "echo",
            new ScriptedBolt(
                (input, bolt) -> {
                  try {
                    bolt.out.emit(new Values("again"));
                    bolt.out.emit(new Values("and again"));
                  } catch (Throwable swallowed) {
                    bolt.kept = swallowed;
                  }
                }))
        .shuffleGrouping("words")
        .shuffleGrouping("echo");
    try (TopologyHarness harness = fed(builder).maxEmits(500).start()) {
      assertThatThrownBy(() -> send(harness, "a"))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("within 500 emits. Still emitting: ['echo'/'default']");
    }
  }

  @Test
  void theLimitIsForEachMessageAndNotForTheTest() {
    try (TopologyHarness harness =
        fed(scripted((input, bolt) -> bolt.out.emit(new Values(1)))).maxEmits(2).start()) {
      IntStream.range(0, 10).forEach(i -> send(harness, "a"));
      assertThat(firstValues(harness, "bolt")).hasSize(10);
    }
  }

  @Test
  void anEndlessReplayIsStopped() {
    StormTopology topology = scripted((input, bolt) -> bolt.out.fail(input), "a").createTopology();
    try (TopologyHarness harness = TopologyHarness.of(topology).maxEmits(50).start()) {
      assertThatThrownBy(harness::drainSpouts)
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("[words] did not run dry within 50 emits; 51 messages have failed");
    }
  }

  @Test
  void aValueMustCrossWorkersOnlyIfItIsRead() {
    TopologyBuilder builder = scripted((input, bolt) -> bolt.out.emit(new Values(new UUID(0, 5))));
    try (TopologyHarness harness = fed(builder).start()) {
      send(harness, "a");
      assertThat(firstValues(harness, "bolt")).containsExactly(new UUID(0, 5));
    }
    builder.setBolt("reader", acker()).shuffleGrouping("bolt");
    try (TopologyHarness harness = fed(builder).start()) {
      assertThatThrownBy(() -> send(harness, "a"))
          .hasMessageContaining("component 'bolt', stream 'default' cannot cross workers");
    }
  }

  @Test
  void findsTheFaultsOfOneBoltAndNamesIt() {
    TopologyBuilder builder =
        scripted(
            (input, bolt) -> {
              byte[] bytes = {1};
              bolt.out.ack(input);
              bolt.out.emit(input, new Values((Object) bytes));
              bytes[0]++;
              assertThatThrownBy(() -> bolt.out.emit("nowhere", new Values(1)));
            });
    try (TopologyHarness harness = fed(builder).start()) {
      assertThatThrownBy(() -> send(harness, "a"))
          .isInstanceOf(AssertionError.class)
          .hasMessageContainingAll(
              "Bolt 'bolt' (task 2): Field 'value' of stream 'default' was changed after it was emitted",
              "used as an anchor after its ack",
              "Component 'bolt' declares no stream 'nowhere'");
    }
  }

  @Test
  void aChangedInputIsAFaultUnlessAllowed() {
    TopologyBuilder builder = withWords();
    builder.setSpout("bytes", new FeederSpout(new Fields("bytes")));
    builder
        .setBolt("changer", new ScriptedBolt((input, bolt) -> input.getBinary(0)[0]++))
        .shuffleGrouping("bytes");
    TopologyHarness.Builder setup = fed(builder).replace("bytes");
    try (TopologyHarness harness = setup.start()) {
      assertThatThrownBy(() -> harness.send("bytes", "default", List.of(new byte[1])))
          .hasMessageContaining("was changed in an input from 'bytes'");
    }
    try (TopologyHarness harness = setup.allowChangedInputs().start()) {
      Message sent = harness.send("bytes", "default", List.of(new byte[1]));
      assertThat(sent.tuple().getBinary(0)).containsExactly(0);
    }
  }

  @Test
  void refusesABoltThatUsesAnotherThread() {
    TopologyBuilder builder =
        scripted(
            (input, bolt) ->
                CompletableFuture.runAsync(
                        () -> assertThatThrownBy(() -> bolt.out.ack(input)),
                        bolt.context.getSharedExecutor())
                    .join());
    try (TopologyHarness harness = fed(builder).start()) {
      assertThatThrownBy(() -> send(harness, "a"))
          .hasMessageStartingWith("Bolt 'bolt' (task 2) used its collector on another thread");
    }
  }

  private static final class Shell extends ShellBolt implements IRichBolt {
    Shell() {
      super("never-started");
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return Map.of();
    }
  }

  @Test
  void refusesByNameWhatItCannotRunUnlessThatIsReplaced() {
    TopologyBuilder builder = withWords();
    builder.setBolt("python", new Shell()).shuffleGrouping("words");
    builder.setSpout("calls", new DRPCSpout("function"));
    Config metrics = new Config();
    metrics.registerMetricsConsumer(LoggingMetricsConsumer.class);
    assertThatThrownBy(fed(builder).conf(metrics)::start)
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContainingAll(
            "'python' (ShellBolt)", "'calls' (DRPCSpout)", "topology.metrics.consumer.register");

    try (TopologyHarness harness = fed(builder).replace("python").replace("calls").start()) {
      Message sent = send(harness, "a");
      assertThat(harness.acked()).containsExactly(sent);
      assertThat(harness.received("python")).hasSize(1);
    }
  }

  @Test
  void refusesTrident() {
    TridentTopology trident = new TridentTopology();
    trident.newStream("batches", new FixedBatchSpout(new Fields("word"), 1));
    assertThatThrownBy(TopologyHarness.of(trident.build())::start)
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageContaining("is Trident's");
  }

  @Test
  void refusesWhatNimbusWouldAndNamesThatDoNotExist() {
    TopologyBuilder miswired = withWords();
    miswired.setBolt("bolt", acker()).shuffleGrouping("wrods");
    assertThatThrownBy(fed(miswired)::start).hasMessageContainingAll("Nimbus would", "wrods");
    assertThatThrownBy(fed(withWords()).replace("wrods")::start)
        .hasMessage("The topology has no component 'wrods', only [words]");

    TopologyBuilder builder = scripted((input, bolt) -> bolt.out.ack(input));
    builder.setSpout("real", new Topologies.Words());
    try (TopologyHarness harness = fed(builder).start()) {
      assertThatThrownBy(() -> harness.send("real", WordTuple.SCHEMA, word("a")))
          .hasMessageContaining("replace it before the start");
      assertThatThrownBy(() -> harness.nextTuple("words")).hasMessageContaining("is replaced");
      assertThatThrownBy(() -> harness.send("bolt", WordTuple.SCHEMA, word("a")))
          .hasMessage("The topology has no spout 'bolt', only [real, words]");
      assertThatThrownBy(
              () -> harness.send("words", WordCountTuple.SCHEMA, WordCountTuple.of("a", 1)))
          .hasMessageContaining("has the fields [word]");
      assertThatThrownBy(() -> harness.send("words", "default", List.of(7)))
          .isInstanceOf(SchemaMismatchException.class);
      assertThatThrownBy(() -> harness.emitted("words", "other"))
          .hasMessage("Component 'words' declares no stream 'other', only [default]");
      assertThatThrownBy(() -> harness.advance(ofMillis(-1))).hasMessageContaining("forward");

      Message sent = send(harness, "a");
      assertThat(harness.acked()).containsExactly(sent);
    }
  }

  public static final class TaskHook extends BaseTaskHook {
    @Override
    public void emit(EmitInfo info) {
      if (info.stream.equals("default")) {
        EVENTS.add("emit " + info.values);
      }
    }

    @Override
    public void spoutAck(SpoutAckInfo info) {
      EVENTS.add("ack " + info.messageId);
    }
  }

  private static final class WorkerHook extends BaseWorkerHook {
    @Override
    public void start(Map<String, Object> conf, WorkerUserContext context) {
      context.setResource("greeting", "hello");
    }

    @Override
    public void shutdown() {
      EVENTS.add("shutdown");
    }
  }

  @Test
  void callsTaskHooksAndWorkerHooks() {
    TopologyBuilder builder =
        scripted(
            (input, bolt) -> {
              bolt.out.emit(new Values(bolt.context.getResource("greeting")));
              bolt.out.ack(input);
            });
    builder.addWorkerHook(new WorkerHook());
    try (TopologyHarness harness =
        fed(builder)
            .conf(Map.of(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(TaskHook.class.getName())))
            .start()) {
      send(harness, "a");
    }
    assertThat(EVENTS).containsExactly("emit [a]", "emit [hello]", "ack 1", "shutdown");
  }
}
