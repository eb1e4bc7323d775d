package dev.tuplesmith.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The topology check, with a survey as its evidence for untyped streams. */
@SuppressWarnings("UnusedVariable") // Kryo reads the fields.
class SurveyedCheckTest {
  @TempDir Path folder;
  private final Config conf = new Config();
  private final TopologyBuilder builder = Emitting.source("key");

  enum Color {
    RED
  }

  public static final class Rankings {
    final List<Object> ranked = new ArrayList<>(List.of(new Ranked()));
  }

  public static final class Ranked {}

  @StreamSchema
  record Numbers(List<Long> key) {}

  private static final class Reader extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(SurveyedCheckTest_NumbersTuple.SCHEMA, in -> {});
    }
  }

  private Survey surveyOf(Object... keys) throws IOException {
    return Emitting.survey(builder, folder, keys);
  }

  private TopologyReport check(Survey survey) {
    return TopologyCheck.report(builder.createTopology(), conf, survey);
  }

  @Test
  void aClassThatKryoCannotWriteIsAWarningOnOneWorkerAndAFaultOnTwo() throws IOException {
    builder.setBolt("sink", new TestGlobalCount()).globalGrouping("source");
    Survey survey = surveyOf(new Rankings());

    assertThat(check(survey).findings()).isEmpty();
    assertThat(check(survey).warnings()).hasSize(2).allMatch(Finding::isObserved);
    conf.setNumWorkers(2);
    assertThatThrownBy(() -> TopologyCheck.verify(builder.createTopology(), conf, survey))
        .hasMessageContainingAll(
            "field 'key' (observed): Kryo cannot write", "$Rankings:", "$Ranked:");
    conf.registerSerialization(Rankings.class);
    assertThat(check(survey).findings()).singleElement().asString().contains("$Ranked:");
    assertThatThrownBy(() -> new StormWire(conf).send(new Values(new Rankings())))
        .hasMessageContaining("Ranked");
    conf.registerSerialization(Ranked.class);
    assertThat(check(survey).findings()).isEmpty();
    assertThat(new StormWire(conf).send(new Values(new Rankings())).get(0))
        .isInstanceOf(Rankings.class);
  }

  @Test
  void theReportTellsObservedStreamsFromUncheckedOnes() throws IOException {
    builder.setSpout("silent", new Emitting.Source("key"));
    builder
        .setBolt("sink", new TestGlobalCount())
        .globalGrouping("source")
        .globalGrouping("silent");
    TopologyReport report = check(surveyOf("a", "b"));

    assertThat(report.toString())
        .contains(
            "checked against what a survey observed:\n  'source', stream 'default': 2 tuples.");
    assertThat(report.uncheckedStreams())
        .containsExactly("'silent', stream 'default': it is untyped.");
  }

  @Test
  void aKeyThatHashesApartIsFound() throws IOException {
    builder.setBolt("sink", new TestGlobalCount(), 2).fieldsGrouping("source", new Fields("key"));
    conf.setNumWorkers(2);
    conf.registerSerialization(Color.class);
    conf.registerSerialization(Ranked.class);

    for (Object key : List.of(Color.RED, new Ranked(), new ArrayList<>(List.of(new byte[1])))) {
      assertThat(check(surveyOf(key)).findings())
          .map(Finding::tag)
          .containsExactly(Tag.UNSTABLE_KEY);
    }
    assertThat(check(surveyOf(-7, -7L)).warnings())
        .singleElement()
        .asString()
        .contains("Integer from 'source' and Long");
    assertThat(check(surveyOf("a", new byte[1], new ArrayList<>(List.of(1)))).toString())
        .doesNotContain("UNSTABLE");
  }

  @Test
  void byKeyHashesAnEnumSoundly() throws IOException {
    builder
        .setBolt("sink", new TestGlobalCount(), 2)
        .customGrouping("source", Groupings.byKey("key"));

    assertThat(check(surveyOf(Color.RED)).toString()).doesNotContain("UNSTABLE");
  }

  @Test
  void aTypedReaderMustFitWhatItsUntypedSourceSent() throws IOException {
    builder.setBolt("reader", new Reader()).shuffleGrouping("source");

    assertThat(check(surveyOf(List.of(1, 2L))).findings()).isEmpty();
    assertThat(check(surveyOf(List.of(1.0))).unchecked())
        .anyMatch(line -> line.contains("depends on the value"));
    assertThat(check(surveyOf(List.of(1), null)).findings())
        .map(Finding::tag)
        .containsExactly(Tag.NULLABLE_FIELD);
    assertThat(check(surveyOf(new Values(1, 2))).findings())
        .map(Finding::tag)
        .containsExactly(Tag.WRONG_LENGTH);
    assertThat(check(surveyOf(new ArrayList<>(List.of("a")))).findings())
        .singleElement()
        .asString()
        .contains("[TYPE_MISMATCH]", "held java.lang.String inside its ArrayList");
  }
}
