package dev.tuplesmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

/** Each kind of bolt runs inside the wrapper that Storm gives it. */
class BoltKindsTest {
  private static final TypedStream<WordCount> COUNTS = WordCountTuple.SCHEMA.stream();

  private static final class Basic extends BaseBasicBolt {
    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      WordCount count = WordCountTuple.from(input);
      if (count.count() < 0) {
        throw new FailedException();
      }
      COUNTS.emit(out, count);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      COUNTS.declare(declarer);
    }
  }

  /** Emits each window's words and size. Windowed bolts of all three kinds are made from it. */
  private static final class Windowed
      extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {
      List<Tuple> tuples = window.get();
      String words = tuples.stream().map(t -> t.getString(0)).collect(Collectors.joining());
      COUNTS.emit(out, tuples, WordCountTuple.of(words, tuples.size()));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      COUNTS.declare(declarer);
    }
  }

  /** Keeps the last tuple as a real state store would, and emits it on the next. */
  private static final class Stateful extends BaseStatefulBolt<KeyValueState<String, byte[]>> {
    private transient KeyValueState<String, byte[]> state;
    private transient DefaultStateSerializer<Tuple> serializer;
    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
      serializer = new DefaultStateSerializer<>(conf, context);
    }

    @Override
    public void initState(KeyValueState<String, byte[]> state) {
      this.state = state;
    }

    @Override
    public void execute(Tuple input) {
      if (state.get("last") != null) {
        COUNTS.emit(out, input, WordCountTuple.from(serializer.deserialize(state.get("last"))));
      }
      state.put("last", serializer.serialize(input));
      out.ack(input);
    }

    @Override
    public void preCommit(long transaction) {
      if (state.get("last") != null && serializer.deserialize(state.get("last")).getLong(1) < 0) {
        throw new IllegalStateException("negative");
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      COUNTS.declare(declarer);
    }
  }

  @Test
  void basic() {
    try (BoltHarness harness = BoltHarness.of(new Basic()).input(COUNTS).start()) {
      Tuple good = send(harness, "a", 1);
      Tuple bad = send(harness, "b", -1);

      assertThat(harness.emits()).flatExtracting(Emit::anchors).containsExactly(good);
      assertThat(harness.acked()).containsExactly(good);
      assertThat(harness.failed()).containsExactly(bad);
      assertThatThrownBy(harness::checkpoint).hasMessageContaining("Only a stateful bolt");
      assertThatThrownBy(harness::advanceWatermark).hasMessageContaining("Only a windowed bolt");
    }
  }

  @Test
  void windowedByCount() {
    BaseWindowedBolt bolt = new Windowed().withTumblingWindow(Count.of(2));
    try (BoltHarness harness = BoltHarness.of(bolt).input(COUNTS).start()) {
      List<Tuple> window = List.of(send(harness, "a", 1), send(harness, "b", 1));
      send(harness, "c", 1);

      assertThat(harness.emitted(COUNTS)).containsExactly(WordCountTuple.of("ab", 2));
      assertThat(harness.emits().get(0).anchors()).isEqualTo(window);
    }
  }

  @Test
  void windowedByProcessingTime() {
    BaseWindowedBolt bolt =
        new Windowed().withWindow(Count.of(1), BaseWindowedBolt.Duration.of(10));
    try (BoltHarness harness = BoltHarness.of(bolt).input(COUNTS).start()) {
      send(harness, "a", 1);

      harness.await(Duration.ofSeconds(30), () -> !harness.emits().isEmpty());

      assertThat(harness.emitted(COUNTS)).startsWith(WordCountTuple.of("a", 1));
    }
  }

  @Test
  void windowedByEventTime() {
    BaseWindowedBolt bolt = byEventTime();

    assertEventTimeWindows(BoltHarness.of(bolt));
  }

  @Test
  void stormsStreamOfLateTuplesCannotCrossWorkers() {
    BaseWindowedBolt bolt = byEventTime().withLateTupleStream("late");
    try (BoltHarness harness = BoltHarness.of(bolt).input(COUNTS).start()) {
      send(harness, "a", 15);
      harness.advanceWatermark();

      assertThatThrownBy(() -> send(harness, "b", 5))
          .hasMessageContainingAll("stream 'late' cannot cross workers", "TupleImpl");
    }
  }

  @Test
  void statefulWindowed() {
    assertEventTimeWindows(BoltHarness.of(byEventTime().withMessageIdField("count")));
  }

  @Test
  void persistentWindowed() {
    assertEventTimeWindows(BoltHarness.of(byEventTime().withPersistence()));
  }

  @Test
  void statefulStoresTuplesAndAcksAtACheckpoint() {
    try (BoltHarness harness = BoltHarness.of(new Stateful()).input(COUNTS).start()) {
      Tuple first = send(harness, "a", 1);
      assertThat(harness.acked()).isEmpty();

      harness.checkpoint();
      send(harness, "b", 2);

      assertThat(harness.acked()).containsExactly(first);
      assertThat(harness.emits()).hasSize(1);
      assertThat(harness.emitted(COUNTS)).containsExactly(WordCountTuple.of("a", 1));
    }
  }

  @Test
  void aFailedCheckpointRollsBackAndReachesTheTest() {
    try (BoltHarness harness = BoltHarness.of(new Stateful()).input(COUNTS).start()) {
      Tuple input = send(harness, "a", -1);

      assertThatThrownBy(harness::checkpoint).hasRootCauseMessage("negative");
      assertThat(harness.failed()).containsExactly(input);
    }
  }

  private static BaseStatefulWindowedBolt<KeyValueState<String, Long>> byEventTime() {
    return new Windowed()
        .withTumblingWindow(BaseWindowedBolt.Duration.of(10))
        .withTimestampField("count");
  }

  private static void assertEventTimeWindows(HarnessBuilder builder) {
    try (BoltHarness harness = builder.input(COUNTS).start()) {
      send(harness, "a", 5);
      send(harness, "b", 3);
      send(harness, "c", 15);
      assertThat(harness.emits()).isEmpty();

      harness.advanceWatermark();
      send(harness, "late", 12);
      send(harness, "d", 25);
      harness.advanceWatermark();

      assertThat(harness.emitted(COUNTS))
          .containsExactly(WordCountTuple.of("ab", 2), WordCountTuple.of("c", 1));
    }
  }

  private static Tuple send(BoltHarness harness, String word, long count) {
    return harness.send(COUNTS, WordCountTuple.of(word, count));
  }
}
