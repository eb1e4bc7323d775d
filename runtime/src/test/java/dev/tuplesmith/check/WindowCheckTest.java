package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onTwoWorkers;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.onlyWarning;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.MAYBE_COUNT;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.Declaring.Declaration;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TopologyReport;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.topology.base.BaseWindowedBolt.Duration;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class WindowCheckTest {
  private static final Map<String, Object> TICKS = Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);

  private static final class Stored extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    Stored() {
      withTumblingWindow(Duration.minutes(1));
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {}
  }

  private static BaseWindowedBolt window() {
    return new Checks.Window(declarer -> {});
  }

  private static BaseWindowedBolt timed(BaseWindowedBolt window) {
    return window.withTimestampExtractor(Timestamps.of(WordCountTuple.Keys.COUNT));
  }

  private static TopologyBuilder over(Declaration source, BaseWindowedBolt window) {
    TopologyBuilder builder = withSource(source);
    builder.setBolt("window", window).shuffleGrouping("source");
    return builder;
  }

  private static TopologyBuilder over(BaseWindowedBolt window) {
    return over(WORD_COUNT.stream()::declare, window);
  }

  private static void assertRefused(BaseWindowedBolt window, Map<String, ?> conf, String why) {
    assertThatThrownBy(() -> BoltHarness.of(window).input(WORD_COUNT).conf(conf).start())
        .hasStackTraceContaining(why);
    assertThat(onlyFinding(report(over(window), conf), Tag.WINDOW_SETTING)).contains(why);
  }

  @Test
  void aWindowMustEndBeforeItsTuplesTimeOut() {
    BaseWindowedBolt window = window().withTumblingWindow(Duration.seconds(20));

    assertRefused(window, Map.of(), "40000 is more than topology.message.timeout.secs");
    assertClean(report(over(window), Map.of(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 40)));
    assertClean(report(over(window), Map.of(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, false)));
  }

  @Test
  void stormRefusesOtherSettingsToo() {
    assertRefused(
        window().withTumblingWindow(Count.of(10)),
        Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 5),
        "topology.max.spout.pending");
    assertRefused(
        window().withLateTupleStream("late"), Map.of(), "only when specifying a timestamp");
  }

  private static TopologyReport stored(BaseStatefulWindowedBolt<?> window, int timeout) {
    TopologyBuilder builder = withSource(WORD_COUNT.stream()::declare);
    builder.setBolt("window", window).shuffleGrouping("source");
    return report(
        builder,
        Map.of(
            Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS,
            timeout,
            Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL,
            2000));
  }

  @Test
  void aPersistentWindowMayOutlastTheTimeoutButItsCheckpointsMayNot() {
    assertClean(stored(new Stored().withPersistence(), 30));
    assertThat(onlyFinding(stored(new Stored().withPersistence(), 1), Tag.WINDOW_SETTING))
        .contains("topology.state.checkpoint.interval.ms");
  }

  @Test
  void anotherStatefulWindowNeedsALongAsItsMessageId() {
    assertClean(stored(new Stored().withMessageIdField("count"), 120));
    assertThat(onlyFinding(stored(new Stored(), 120), Tag.WINDOW_SETTING))
        .contains("without withMessageIdField");
    assertThat(
            onlyFinding(stored(new Stored().withMessageIdField("word"), 120), Tag.WINDOW_SETTING))
        .contains("needs a long");
  }

  @Test
  void ticksKillAWindowWithTypedTimestamps() {
    try (BoltHarness real = BoltHarness.of(timed(window())).input(WORD_COUNT).start()) {
      assertThatThrownBy(real::tick).hasMessageContaining("cannot take ticks");
    }
    assertThat(onlyFinding(report(over(timed(window())), TICKS), Tag.TIMESTAMP_FIELD))
        .contains("gets ticks");
    assertClean(report(over(window()), TICKS));
  }

  @Test
  void aTimedWindowNeedsTheOtherFieldsOnlyIfItReadsThem() {
    Declaration times = untyped("count");

    onlyWarning(report(over(times, timed(window()))), Tag.MISSING_FIELD);
    onlyFinding(
        report(over(times, timed(new Checks.Window(WORD_COUNT::reads)))), Tag.MISSING_FIELD);
    onlyFinding(report(over(MAYBE_COUNT.stream()::declare, timed(window()))), Tag.NULLABLE_FIELD);
  }

  private static TopologyBuilder withLateTuples(Consumer<BoltDeclarer> grouping) {
    TopologyBuilder builder = over(timed(window()).withLateTupleStream("late"));
    grouping.accept(builder.setBolt("audit", bolt()).shuffleGrouping("source"));
    return builder;
  }

  @Test
  void aLateTupleCannotLeaveItsWorker() {
    TopologyBuilder shuffled = withLateTuples(audit -> audit.shuffleGrouping("window", "late"));
    Tuple late = TestTuples.of(WORD_COUNT, WordCountTuple.of("tea", 1));

    assertThatThrownBy(() -> new StormWire().write(new Values(late)))
        .hasMessageContaining("not registered");
    assertThat(onlyFinding(report(shuffled, onTwoWorkers()), Tag.UNWRITABLE_TYPE))
        .contains("'window', stream 'late'");
    assertClean(report(shuffled));
    assertClean(report(withLateTuples(audit -> {}), onTwoWorkers()));
    onlyWarning(
        report(
            withLateTuples(audit -> audit.localOrShuffleGrouping("window", "late")),
            onTwoWorkers()),
        Tag.UNWRITABLE_TYPE);
  }
}
