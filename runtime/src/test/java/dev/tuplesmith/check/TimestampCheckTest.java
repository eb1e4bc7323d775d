package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.ANY_COUNT;
import static dev.tuplesmith.check.Schemas.MAYBE_COUNT;
import static dev.tuplesmith.check.Schemas.ORDER;
import static dev.tuplesmith.check.Schemas.SMALL_COUNT;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tuplesmith.Schema;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TopologyReport;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class TimestampCheckTest {
  private static TopologyBuilder windowOver(Schema<?> sent, BaseWindowedBolt window) {
    TopologyBuilder builder = withSource(sent.stream()::declare);
    builder.setBolt("window", window).shuffleGrouping("source");
    return builder;
  }

  private static BaseWindowedBolt window() {
    return new Checks.Window(declarer -> {});
  }

  private static TopologyReport timedBy(Schema<?> sent, String field) {
    return report(windowOver(sent, window().withTimestampField(field)));
  }

  @Test
  void theFieldMustBeALongThatCannotBeNull() {
    assertSound(timedBy(WORD_COUNT, "count"));
    assertThat(onlyFinding(timedBy(SMALL_COUNT, "count"), Tag.TIMESTAMP_FIELD)).contains("is int.");
    assertThat(onlyFinding(timedBy(MAYBE_COUNT, "count"), Tag.TIMESTAMP_FIELD)).contains("long?");
    assertThat(onlyFinding(timedBy(ORDER, "placed"), Tag.TIMESTAMP_FIELD)).contains("is Instant.");
  }

  @Test
  void theFieldMustExist() {
    assertThat(onlyFinding(timedBy(WORD_COUNT, "cuont"), Tag.TIMESTAMP_FIELD))
        .endsWith("Did you mean 'count'?");
  }

  @Test
  void anObjectFieldOrAnotherExtractorIsListed() {
    assertThat(timedBy(ANY_COUNT, "count").unchecked()).anyMatch(it -> it.contains("hold a Long"));
    assertThat(report(windowOver(WORD, window().withTimestampExtractor(tuple -> 1))).unchecked())
        .contains("'window': its timestamp extractor has its own rule.");
  }

  @Test
  void aTypedExtractorReadsItsWholeSchema() {
    BaseWindowedBolt typed =
        window().withTimestampExtractor(Timestamps.of(WordCountTuple.Keys.COUNT));
    assertSound(report(windowOver(SMALL_COUNT, typed)));
    assertThat(onlyFinding(report(windowOver(WORD, typed)), Tag.MISSING_FIELD)).contains("'count'");
  }

  @Test
  void theWindowIsFoundInsideStormsStatefulWrappers() {
    TopologyBuilder builder = withSource(SMALL_COUNT.stream()::declare);
    builder.setBolt("plain", window().withTimestampField("count")).shuffleGrouping("source");
    builder
        .setBolt("stored", new StoredWindow().withTimestampField("count").withPersistence())
        .shuffleGrouping("source");
    assertThat(report(builder).findings())
        .extracting(Finding::tag, Finding::component)
        .containsExactly(tuple(Tag.TIMESTAMP_FIELD, "plain"), tuple(Tag.TIMESTAMP_FIELD, "stored"));
  }

  @Test
  void ticksHaveNoTimestamp() {
    BaseWindowedBolt window = window().withTimestampField("count");
    try (BoltHarness real = BoltHarness.of(window).input(WORD_COUNT).start()) {
      assertThatThrownBy(real::tick).hasMessageContaining("count does not exist");
    }
    Map<String, Object> ticking = Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    assertThat(onlyFinding(report(windowOver(WORD_COUNT, window), ticking), Tag.TIMESTAMP_FIELD))
        .contains("gets ticks");
  }

  private static final class StoredWindow
      extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    StoredWindow() {
      withTumblingWindow(Duration.seconds(1));
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {}
  }
}
