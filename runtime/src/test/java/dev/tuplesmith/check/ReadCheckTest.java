package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.ANY_COUNT;
import static dev.tuplesmith.check.Schemas.LINE;
import static dev.tuplesmith.check.Schemas.MAYBE_COUNT;
import static dev.tuplesmith.check.Schemas.SMALL_COUNT;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.sql.Timestamp;
import java.util.Date;
import java.util.List;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadCheckTest {
  @StreamSchema
  record Stamped(Timestamp at) {}

  @StreamSchema
  record Dated(Date at) {}

  @Test
  void aSqlTimeIsADate() {
    assertSound(
        report(
            emitting(ReadCheckTest_StampedTuple.SCHEMA, ReadCheckTest_DatedTuple.SCHEMA::reads)));
  }

  @Test
  void aSubsetOrAWiderNumberFits() {
    assertThat(report(emitting(WORD_COUNT, WORD::reads)))
        .hasToString(
            "The topology check found no fault.\nTypes were checked on 1 of the 1 stream in use.");
    assertSound(report(emitting(SMALL_COUNT, WORD_COUNT::reads)));
    assertSound(report(emitting(WORD_COUNT, MAYBE_COUNT::reads)));
    assertSound(report(emitting(WORD_COUNT, ANY_COUNT::reads)));
  }

  @Test
  void aNarrowerNumberDoesNot() {
    assertThat(onlyFinding(report(emitting(WORD_COUNT, SMALL_COUNT::reads)), Tag.TYPE_MISMATCH))
        .endsWith("field 'count': SmallCount reads it as int, and WordCount sends long.");
  }

  @Test
  void aNullableFieldCannotBeReadAsRequired() {
    assertThat(onlyFinding(report(emitting(MAYBE_COUNT, WORD_COUNT::reads)), Tag.NULLABLE_FIELD))
        .contains("field 'count'", "sends long?", "@Nullable");
  }

  @Test
  void anObjectFieldIsListedAsUnchecked() {
    TopologyReport report = report(emitting(ANY_COUNT, WORD_COUNT::reads));
    assertSound(report);
    assertThat(report.unchecked())
        .contains(
            "'sink' from 'source', stream 'default', field 'count': WordCount reads it as long, and AnyCount sends Object, so it depends on the value.");
  }

  @Test
  void anUntypedStreamIsCheckedByName() {
    TopologyBuilder builder = withSource(untyped("word", "Count"));
    builder.setBolt("sink", bolt(WORD_COUNT::reads)).shuffleGrouping("source");

    TopologyReport report = report(builder);
    assertThat(onlyFinding(report, Tag.MISSING_FIELD)).endsWith("Did you mean 'Count'?");
    assertThat(report.unchecked()).singleElement().asString().contains("only its names");
  }

  @Test
  void aBoltThatDoesNotSayWhatItReadsIsListed() {
    assertThat(report(emitting(WORD)).unchecked())
        .containsExactly("'sink': the bolt does not say which fields it reads.");
  }

  @Test
  void theNarrowestReadsHolds() {
    TopologyBuilder builder = withSource(WORD.stream()::declare, LINE.stream("lines")::declare);
    builder
        .setBolt("sink", bolt(WORD::reads, LINE.stream("lines")::reads))
        .shuffleGrouping("source")
        .shuffleGrouping("source", "lines");
    assertSound(report(builder));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTypedBoltsHandlersAreAlternativesAlsoInsideStormsWrapper(boolean stateful) {
    TopologyBuilder builder =
        withSource(WORD_COUNT.stream()::declare, LINE.stream("lines")::declare);
    builder
        .setBolt("sink", handling(SMALL_COUNT, LINE))
        .shuffleGrouping("source")
        .shuffleGrouping("source", "lines");
    if (stateful) {
      builder.setBolt("state", new Checks.Stateful()).shuffleGrouping("source");
    }
    assertThat(onlyFinding(report(builder), Tag.TYPE_MISMATCH)).contains("'default'", "'count'");
  }

  @Test
  void anInputNeedsAHandler() {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("sink", handling(WORD_COUNT, LINE)).shuffleGrouping("source");
    assertThat(onlyFinding(report(builder), Tag.NO_HANDLER)).contains("[count]", "[text]");
  }

  @Test
  void theOnlyHandlerNamesTheFieldThatItLacks() {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("sink", handling(WORD_COUNT)).shuffleGrouping("source");
    assertThat(onlyFinding(report(builder), Tag.MISSING_FIELD)).contains("field 'count'");
  }

  @Test
  void twoHandlersThatFitEquallyAreAFaultUnlessTheSourcesSchemaIsOne() {
    TopologyBuilder builder =
        withSource(untyped("word", "count"), WORD_COUNT.stream("typed")::declare);
    builder
        .setBolt("sink", handling(WORD_COUNT, SMALL_COUNT))
        .shuffleGrouping("source")
        .shuffleGrouping("source", "typed");
    assertThat(onlyFinding(report(builder), Tag.AMBIGUOUS_HANDLER))
        .contains("'default'", "[WordCount, SmallCount]");
  }

  @Test
  void aMisspeltSourceIsAFault() {
    TopologyReport report = report(emitting(WORD, d -> WORD.reads(d, "sourec", null)));
    assertThat(onlyFinding(report, Tag.MISSPELT_SOURCE))
        .endsWith("it reads Word from 'sourec', but has no such input. Did you mean 'source'?");
  }

  @Test
  void aHandlerThatThisTopologyDoesNotUseIsNot() {
    TopologyBuilder builder = withSource(WORD.stream("in1")::declare);
    TypedBolt sink =
        typedBolt(
            bolt -> {
              bolt.on(WORD, in -> {}).fromStream("in1");
              bolt.on(WORD, in -> {}).fromStream("in2");
            });
    builder.setBolt("sink", sink).shuffleGrouping("source", "in1");

    TopologyReport report = report(builder);
    assertSound(report);
    assertThat(report.unchecked()).singleElement().asString().contains("on stream 'in2'");
  }

  private static TypedBolt handling(Schema<?>... schemas) {
    return typedBolt(bolt -> List.of(schemas).forEach(schema -> bolt.on(schema, in -> {})));
  }
}
