package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.onlyWarning;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.configuredBolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

class WarningsTest {
  @StreamSchema
  record Page(String url, String metadata) {}

  @StreamSchema
  record Misspelt(String url, Optional<String> metaData) {}

  @StreamSchema
  interface Defaulted {
    @Default
    default String meta_data() {
      return "";
    }
  }

  @StreamSchema
  record Unrelated(String url, Optional<String> title) {}

  private static final Schema<Page> PAGE = WarningsTest_PageTuple.SCHEMA;

  private static class Flushing extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      bolt.onTick(() -> {});
    }
  }

  private static class Forgetful extends Flushing {
    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(WORD, word -> {});
    }
  }

  private static final class Heir extends Forgetful {
    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
    }
  }

  private static final class Mindful extends Flushing {
    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
      bolt.on(WORD, word -> {});
    }
  }

  /** Two bolts with no input, and a typed stream that nobody reads. */
  private static TopologyReport looseEnds() {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("idle", bolt());
    builder.setBolt("spare", bolt());
    return report(builder);
  }

  @Test
  void aWarningIsPrintedAndFailsNothing() {
    assertThatCode(looseEnds()::verify).doesNotThrowAnyException();
    assertThat(looseEnds())
        .hasToString(
            """
            The topology check found no fault.
            It has 3 warnings:
              [NO_INPUT] 'idle': the bolt subscribes to nothing, so it gets no tuple. Give it a grouping.
              [UNREAD_STREAM] 'source', stream 'default': no bolt subscribes to it, so each Word on it is dropped.
              [NO_INPUT] 'spare': the bolt subscribes to nothing, so it gets no tuple. Give it a grouping.
            Types were checked on 0 of the 0 streams in use.\
            """);
  }

  @Test
  void aWarningIsSilencedByKindAndPlace() {
    assertThat(looseEnds().waive(Tag.NO_INPUT).warnings())
        .extracting(Finding::tag)
        .containsExactly(Tag.UNREAD_STREAM);
    assertThat(looseEnds().waive(Tag.NO_INPUT, "idle").warnings())
        .extracting(Finding::component)
        .containsExactly("source", "spare");
    assertThat(looseEnds().waiveIf(it -> "default".equals(it.stream())).warnings()).hasSize(2);
  }

  @Test
  void aWarningIsMadeFatalByKindAndPlace() {
    TopologyReport strict = looseEnds().failOn(Tag.NO_INPUT, "spare");

    assertThat(strict.findings())
        .extracting(Finding::component, Finding::isWarning)
        .containsExactly(tuple("spare", false));
    assertThatThrownBy(strict::verify).hasMessageContainingAll("1 fault", "2 warnings");
    assertThat(looseEnds().failOn(Tag.NO_INPUT).findings()).hasSize(2);
    assertThat(looseEnds().failOnWarnings().findings()).hasSize(3);
  }

  @Test
  void anOptionalFieldThatIsNearlyInTheStream() {
    Schema<Misspelt> misspelt = WarningsTest_MisspeltTuple.SCHEMA;
    TopologyBuilder typed = withSource(untyped("url", "metadata"));
    typed
        .setBolt("sink", typedBolt(bolt -> bolt.on(misspelt, page -> {})))
        .shuffleGrouping("source");

    assertThat(
            List.of(
                emitting(PAGE, misspelt::reads),
                emitting(PAGE, WarningsTest_DefaultedTuple.SCHEMA::reads),
                typed))
        .map(builder -> onlyWarning(report(builder), Tag.MISSPELT_FIELD))
        .allMatch(text -> text.endsWith("always reads it as absent. Did you mean 'metadata'?"));
    assertClean(report(emitting(PAGE, WarningsTest_UnrelatedTuple.SCHEMA::reads)));
  }

  @Test
  void aBoltThatLivesOnTicksAndAnUnreadUntypedStreamAreNoLooseEnds() {
    TopologyBuilder builder = withSource(untyped("word"));
    builder.setBolt("clock", configuredBolt(Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 5)));
    assertClean(report(builder));
  }

  @Test
  void aMisspeltSourceIsNotAlsoALooseEnd() {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("sink", bolt()).shuffleGrouping("sorce");

    onlyFinding(report(builder), Tag.UNKNOWN_COMPONENT);
    assertThat(report(builder).warnings()).isEmpty();
  }

  private static TopologyReport withSink(TypedBolt sink) {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("sink", sink).shuffleGrouping("source");
    return report(builder);
  }

  @Test
  void aDefineThatSkipsItsParents() {
    assertThat(List.of(new Forgetful(), new Heir()))
        .map(bolt -> onlyWarning(withSink(bolt), Tag.SKIPPED_DEFINE))
        .allMatch(text -> text.matches(".*Forgetful does not call super.define.*Flushing.*"));
    assertClean(withSink(new Mindful()));
  }
}
