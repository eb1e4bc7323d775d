package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.Topologies.acker;
import static dev.tuplesmith.testing.Topologies.fed;
import static dev.tuplesmith.testing.Topologies.firstValues;
import static dev.tuplesmith.testing.Topologies.send;
import static dev.tuplesmith.testing.Topologies.withWords;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.storm.Config;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class HarnessStateTest {
  private enum Trouble {
    NONE,
    IN_INIT,
    IN_SECOND_CHECKPOINT
  }

  private static final class Total extends BaseStatefulBolt<KeyValueState<String, Long>> {
    private final Trouble trouble;
    private int checkpoints;
    private transient OutputCollector out;
    private transient KeyValueState<String, Long> state;

    Total(Trouble trouble) {
      this.trouble = trouble;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {
      if (trouble == Trouble.IN_INIT) {
        throw new ArithmeticException("no state");
      }
      this.state = state;
    }

    @Override
    public void prePrepare(long transaction) {
      if (++checkpoints == 2 && trouble == Trouble.IN_SECOND_CHECKPOINT) {
        throw new ArithmeticException("disk full");
      }
    }

    @Override
    public void execute(Tuple input) {
      state.put("total", state.get("total", 0L) + 1);
      out.emit(input, new Values(state.get("total")));
      out.ack(input);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("total"));
    }
  }

  private static TopologyHarness.Builder totals(Trouble trouble) {
    TopologyBuilder builder = withWords();
    builder.setBolt("total", new Total(trouble)).shuffleGrouping("words");
    builder.setBolt("store", acker(), 2).shuffleGrouping("total");
    return fed(builder).replace("store");
  }

  @Test
  void acksWaitForTheNextCheckpoint() {
    try (TopologyHarness harness = totals(Trouble.NONE).start()) {
      for (int second = 1; second <= 3; second++) {
        Message sent = send(harness, "a");
        harness.advance(ofMillis(999));
        assertThat(harness.pending()).containsExactly(sent);
        harness.advance(ofMillis(1));
        assertThat(harness.acked()).hasSize(second).endsWith(sent);
      }
      assertThat(firstValues(harness, "total")).containsExactly(1L, 2L, 3L);
    }
  }

  @Test
  void realTimeBringsNoCheckpoint() {
    try (TopologyHarness harness =
        totals(Trouble.NONE).conf(Map.of(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, 100)).start()) {
      // Storm's spout takes a checkpoint once this clock has passed the interval.
      long due = System.currentTimeMillis() + 100;
      while (System.currentTimeMillis() <= due) {
        LockSupport.parkUntil(due + 1);
      }
      Message sent = send(harness, "a");
      assertThat(harness.pending()).containsExactly(sent);
    }
  }

  @Test
  void aFailedCheckpointRollsTheStateBackAndFailsItsMessages() {
    try (TopologyHarness harness = totals(Trouble.IN_SECOND_CHECKPOINT).start()) {
      Message lost = send(harness, "a");
      harness.advance(ofSeconds(1));
      Message kept = send(harness, "b");
      harness.advance(ofSeconds(1));

      assertThat(harness.failed()).containsExactly(lost);
      assertThat(harness.acked()).containsExactly(kept);
      assertThat(firstValues(harness, "total")).containsExactly(1L, 1L);
      assertThat(harness.errors("total"))
          .extracting(Throwable::getMessage)
          .containsExactly("disk full");
    }
  }

  @Test
  void aStateThatNeverOpensStopsTheStart() {
    assertThatThrownBy(totals(Trouble.IN_INIT)::start)
        .hasMessageContainingAll("keeps failing", "'total'", "no state")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void withSeveralWorkersStormsCheckpointNeedsNoRegistration() {
    Config conf = new Config();
    conf.setNumWorkers(2);
    try (TopologyHarness harness = totals(Trouble.NONE).conf(conf).start()) {
      Message sent = send(harness, "a");
      harness.advance(ofSeconds(1));
      assertThat(harness.acked()).containsExactly(sent);
    }
  }
}
