package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.Topologies.fed;
import static dev.tuplesmith.testing.Topologies.firstValues;
import static dev.tuplesmith.testing.Topologies.send;
import static dev.tuplesmith.testing.Topologies.withWords;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class HarnessWindowTest {
  /** Emits its window's words, and the window's end. */
  private static final class Joiner extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {
      StringBuilder words = new StringBuilder();
      (isPersistent() ? window.getIter() : window.get().iterator())
          .forEachRemaining(tuple -> words.append(tuple.getString(0)));
      if (words.toString().equals("crash")) {
        throw new ArithmeticException();
      }
      out.emit(new Values(words + "@" + window.getEndTimestamp()));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("words"));
    }
  }

  private static BaseWindowedBolt.Duration seconds(int seconds) {
    return BaseWindowedBolt.Duration.seconds(seconds);
  }

  private static TopologyHarness start(IWindowedBolt window) {
    TopologyBuilder builder = withWords();
    builder.setBolt("window", window).shuffleGrouping("words");
    return fed(builder).start();
  }

  @Test
  void aWindowInProcessingTimeGoesByTheTestsClock() {
    try (TopologyHarness harness = start(new Joiner().withWindow(seconds(10), seconds(5)))) {
      Message a = send(harness, "a");
      harness.advance(ofMillis(4999));
      send(harness, "b");
      assertThat(firstValues(harness, "window")).isEmpty();
      harness.advance(ofMillis(1));
      Message c = send(harness, "c");
      harness.advance(ofSeconds(10));

      assertThat(firstValues(harness, "window")).containsExactly("ab@4999", "abc@9999", "c@14999");
      assertThat(harness.acked()).hasSize(2).startsWith(a);
      assertThat(harness.pending()).containsExactly(c);
    }
  }

  @Test
  void aWindowOfTimeThatSlidesByCountGoesByItToo() {
    try (TopologyHarness harness =
        start(new Joiner().withWindow(seconds(10), BaseWindowedBolt.Count.of(1)))) {
      for (String text : List.of("a", "b", "c")) {
        send(harness, text);
        harness.advance(ofSeconds(6));
      }
      assertThat(firstValues(harness, "window")).containsExactly("a@0", "ab@6000", "bc@12000");
    }
  }

  /** Storm looks for expired tuples after each hundred. */
  @Test
  void nothingExpiresBeforeTheFirstWindow() {
    try (TopologyHarness harness = start(new Joiner().withTumblingWindow(seconds(1)))) {
      IntStream.range(0, 250).forEach(i -> send(harness, "a"));
      harness.advance(ofSeconds(1));
      assertThat(firstValues(harness, "window")).containsExactly("a".repeat(250) + "@999");
    }
  }

  @Test
  void watermarksComeEachSecond() {
    try (TopologyHarness harness =
        start(
            new Joiner()
                .withTumblingWindow(seconds(1))
                .withTimestampExtractor(tuple -> tuple.getString(0).length() * 600L))) {
      List.of("a", "bb", "cccc").forEach(text -> send(harness, text));
      harness.advance(ofMillis(999));
      assertThat(firstValues(harness, "window")).isEmpty();
      harness.advance(ofMillis(1));
      Message late = send(harness, "d");

      assertThat(firstValues(harness, "window")).containsExactly("a@1000", "bb@2000");
      assertThat(harness.acked()).endsWith(late);
    }
  }

  @Test
  void aPersistentWindowGoesByTheTestsClock() {
    TopologyBuilder builder = withWords();
    builder
        .setBolt("window", new Joiner().withTumblingWindow(seconds(5)).withPersistence())
        .shuffleGrouping("words");
    try (TopologyHarness harness = fed(builder).start()) {
      send(harness, "a");
      harness.advance(ofSeconds(5));
      send(harness, "b");
      harness.advance(ofSeconds(5));
      assertThat(firstValues(harness, "window")).containsExactly("a@4999", "b@9999");
      assertThat(harness.acked()).hasSize(2);
    }
  }

  @Test
  void anExceptionOnATimerNamesTheBolt() {
    try (TopologyHarness harness = start(new Joiner().withTumblingWindow(seconds(2)))) {
      send(harness, "crash");
      assertThatThrownBy(() -> harness.advance(ofSeconds(5)))
          .hasMessageStartingWith("Bolt 'window' (task 2) threw in a window, at 2000 ms")
          .hasCauseInstanceOf(ArithmeticException.class);
    }
  }

  @Test
  void noThreadRunsBesideTheTest() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    BaseWindowedBolt.Duration instant = BaseWindowedBolt.Duration.of(1);
    TopologyBuilder builder = withWords();
    IWindowedBolt byTimer = new Joiner().withTumblingWindow(instant);
    IWindowedBolt byWatermark =
        new Joiner().withTumblingWindow(instant).withTimestampExtractor(tuple -> 1);
    builder.setBolt("timer", byTimer).shuffleGrouping("words");
    builder.setBolt("watermark", byWatermark).shuffleGrouping("words");
    builder
        .setBolt("stored", new Joiner().withTumblingWindow(instant).withPersistence())
        .shuffleGrouping("words");
    try (TopologyHarness harness = fed(builder).start()) {
      send(harness, "a");
      harness.advance(ofMillis(3));
      assertThat(firstValues(harness, "timer")).containsExactly("a@0");
      assertThat(before).containsAll(Thread.getAllStackTraces().keySet());
    }
    assertThat(before).containsAll(Thread.getAllStackTraces().keySet());
  }
}
