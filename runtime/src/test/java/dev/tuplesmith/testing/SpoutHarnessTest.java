package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.Topologies.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.WordTuple;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class SpoutHarnessTest {
  private static final List<String> CALLS = new ArrayList<>();

  @Test
  void aFailedMessageIsReplayed() {
    try (SpoutHarness spout = SpoutHarness.of(new Topologies.Words("a", "b")).start()) {
      spout.nextTuple();
      assertThat(spout.emitted(WordTuple.SCHEMA)).containsExactly(word("a"));
      spout.fail("a");
      spout.drain();
      spout.ack("b");

      assertThat(spout.emitted(WordTuple.SCHEMA)).containsExactly(word("a"), word("b"), word("a"));
      assertThat(spout.pending()).extracting(Message::id).containsExactly("a");
      assertThatThrownBy(() -> spout.ack("b"))
          .hasMessage("No pending message has the id b, a String. Pending are [a]");
    }
  }

  @Test
  void isNotAskedAtItsMostPendingOrWhileDeactivated() {
    try (SpoutHarness spout =
        SpoutHarness.of(new Topologies.Words("a", "b", "c"))
            .conf(Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 2))
            .start()) {
      spout.drain();
      assertThat(spout.emits()).hasSize(2);
      spout.deactivate();
      spout.ack("a");
      spout.drain();
      assertThat(spout.emits()).hasSize(2);
      spout.activate();
      spout.drain();
      assertThat(spout.emits()).hasSize(3);
    }
  }

  /** Emits directly to its consumer's last task, with no id and then with one. */
  private static final class Plain extends BaseRichSpout {
    private transient SpoutOutputCollector out;
    private int last;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
      last = Collections.max(context.getComponentTasks("reader"));
      CALLS.add("open");
    }

    @Override
    public void activate() {
      CALLS.add("activate");
    }

    @Override
    public void nextTuple() {
      out.emitDirect(last, new Values("untracked"));
      out.emitDirect(last, new Values("tracked"), 7);
      out.reportError(new IOException("pending: " + out.getPendingCount()));
    }

    @Override
    public void ack(Object id) {
      throw new ArithmeticException();
    }

    @Override
    public void deactivate() {
      CALLS.add("deactivate");
    }

    @Override
    public void close() {
      CALLS.add("close");
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(true, new Fields("word"));
    }
  }

  @Test
  void runsAPlainSpoutFromOpenToClose() {
    try (SpoutHarness spout = SpoutHarness.of(new Plain()).consumer("reader", 2).start()) {
      spout.nextTuple();
      assertThat(spout.emitted(WordTuple.SCHEMA))
          .containsExactly(word("untracked"), word("tracked"));
      assertThat(spout.emits()).extracting(Emit::task).containsExactly(3, 3);
      assertThat(spout.errors()).extracting(Throwable::getMessage).containsExactly("pending: 1");
      assertThatThrownBy(() -> spout.ack(7))
          .hasMessageStartingWith("Spout 'spout' (task 4) threw in ack, for the message 7")
          .hasCauseInstanceOf(ArithmeticException.class);
    }
    assertThat(CALLS).containsExactly("open", "activate", "deactivate", "close");
  }
}
