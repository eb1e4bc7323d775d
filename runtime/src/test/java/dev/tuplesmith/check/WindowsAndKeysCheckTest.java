package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.onlyWarning;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Timestamps;
import java.time.Duration;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.Test;

class WindowsAndKeysCheckTest {
  private static final class Totals extends TypedWindowedBolt<WordCount> {
    private final int lagSeconds;

    Totals(int lagSeconds) {
      super(WordCountTuple.SCHEMA);
      this.lagSeconds = lagSeconds;
    }

    @Override
    protected void define(WindowDefinition<WordCount> bolt) {
      bolt.tumbling(Duration.ofSeconds(10));
      bolt.eventTime(WordCountTuple.Keys.COUNT, Duration.ofSeconds(lagSeconds));
      bolt.onWindow(WordCount::word, (word, window) -> {});
    }
  }

  private static TopologyBuilder fedBy(int tasks) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", spout(WordCountTuple.SCHEMA.stream()::declare), tasks);
    return builder;
  }

  private static TopologyBuilder plain(int sourceTasks, int lagSeconds) {
    TopologyBuilder builder = fedBy(sourceTasks);
    BaseWindowedBolt window =
        new Checks.Window(declarer -> {})
            .withTimestampExtractor(Timestamps.of(WordCountTuple.Keys.COUNT))
            .withLag(BaseWindowedBolt.Duration.seconds(lagSeconds));
    builder.setBolt("window", window).globalGrouping("source");
    return builder;
  }

  private static TopologyBuilder typed(int lagSeconds, int tasks) {
    TopologyBuilder builder = fedBy(2);
    builder.setBolt("window", new Totals(lagSeconds), tasks).shuffleGrouping("source");
    return builder;
  }

  @Test
  void onlyAPlainWindowLosesTuplesOfASlowerTask() {
    assertThat(onlyWarning(report(plain(2, 1)), Tag.UNEVEN_FEED)).contains("2 tasks feed");
    assertClean(report(plain(1, 1)));
    assertClean(report(typed(1, 1)));
  }

  @Test
  void aLagMustEndBeforeTuplesTimeOut() {
    assertThat(onlyFinding(report(plain(1, 60)), Tag.WINDOW_SETTING)).contains("60000 ms", "30 s");
    assertClean(report(plain(1, 60), Map.of(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 90)));
    assertClean(report(plain(1, 60), Map.of(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, false)));
    assertClean(report(plain(1, 60), Map.of(Config.TOPOLOGY_ACKER_EXECUTORS, 0)));
  }

  @Test
  void aTypedWindowsTuplesTimeOutOnlyIfASpoutHasALimit() {
    assertClean(report(typed(60, 1)));
    assertThat(
            onlyFinding(
                report(typed(60, 1), Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 1000)),
                Tag.WINDOW_SETTING))
        .contains("60000 ms");
    assertClean(report(typed(60, 1), limitedWith(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 90)));
    assertClean(report(typed(60, 1), limitedWith(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, false)));
    assertClean(report(typed(60, 1), limitedWith(Config.TOPOLOGY_ACKER_EXECUTORS, 0)));
  }

  private static Map<String, Object> limitedWith(String setting, Object value) {
    return Map.of(Config.TOPOLOGY_MAX_SPOUT_PENDING, 1000, setting, value);
  }

  @Test
  void stormsOwnRulesHoldForATypedWindow() {
    assertThat(
            onlyFinding(
                report(typed(1, 1), Map.of(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, 5)),
                Tag.WINDOW_SETTING))
        .contains("Storm refuses");
  }

  @Test
  void aShuffleSplitsTheKeysOfStateAndOfAKeyedWindow() {
    TopologyBuilder shuffled = fedBy(1);
    shuffled.setBolt("state", new Checks.Stateful(), 2).shuffleGrouping("source");
    TopologyBuilder sound = fedBy(1);
    sound.setBolt("one", new Checks.Stateful(), 1).shuffleGrouping("source");
    sound.setBolt("keyed", new Checks.Stateful(), 2).fieldsGrouping("source", new Fields("word"));
    sound.setBolt("all", new Checks.Stateful(), 2).allGrouping("source");

    assertThat(onlyWarning(report(shuffled), Tag.SPLIT_KEYS))
        .contains("'state' from 'source'", "2 tasks");
    assertThat(onlyWarning(report(typed(1, 3)), Tag.SPLIT_KEYS)).contains("3 tasks");
    assertClean(report(sound));
  }
}
