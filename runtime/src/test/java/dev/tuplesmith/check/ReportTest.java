package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onTwoWorkers;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.LINE;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.net.URI;
import java.util.ArrayList;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** One cause gives one finding with fitting advice, and a pass says what it does not cover. */
class ReportTest {
  public static final class Metadata {}

  public static final class Ranked {
    public Ranked(int rank) {}
  }

  @StreamSchema
  record Page(@Opaque Metadata metadata) {}

  @StreamSchema
  record Ranking(@Opaque Ranked best) {}

  public static class Shape {
    int corners;
  }

  @StreamSchema
  record Event(String id, Map<String, Object> json, Shape shape, ArrayList<URI> links) {}

  private static TopologyReport eightStreamsOfPages() {
    TopologyBuilder builder = new TopologyBuilder();
    BoltDeclarer sink = builder.setBolt("sink", bolt());
    for (int i = 0; i < 8; i++) {
      builder.setSpout("s" + i, spout(ReportTest_PageTuple.SCHEMA.stream()::declare));
      sink.shuffleGrouping("s" + i);
    }
    return report(builder);
  }

  @Test
  void oneUnregisteredClassIsOneFinding() {
    assertThat(onlyFinding(eightStreamsOfPages(), Tag.UNWRITABLE_TYPE))
        .startsWith("[UNWRITABLE_TYPE] 's0'")
        .contains("The same goes for 's1'")
        .endsWith("and 2 more.");
  }

  @Test
  void waivingItInOnePlaceLeavesTheOthers() {
    assertThat(eightStreamsOfPages().waive(Tag.UNWRITABLE_TYPE, "s0").findings())
        .extracting(Finding::component)
        .containsExactly("s1");
  }

  @Test
  void aRegisteredClassThatCannotBeBuiltIsNotToldToRegister() {
    Config conf = new Config();
    conf.registerSerialization(Ranked.class);

    assertThat(
            onlyFinding(
                report(emitting(ReportTest_RankingTuple.SCHEMA), conf), Tag.UNWRITABLE_TYPE))
        .contains("no constructor without arguments. Give it one")
        .doesNotContain("register");
  }

  @Test
  void aForgottenStreamIdIsToldTheStreamThatFits() {
    TopologyBuilder builder =
        withSource(LINE.stream()::declare, WORD_COUNT.stream("counts")::declare);
    builder.setBolt("plain", bolt(WORD_COUNT::reads)).shuffleGrouping("source");
    builder
        .setBolt("typed", typedBolt(bolt -> bolt.on(WORD_COUNT, count -> {})))
        .shuffleGrouping("source");

    assertThat(report(builder).findings())
        .map(Finding::toString)
        .hasSize(2)
        .allMatch(text -> text.contains("The stream 'counts' of 'source' fits"))
        .noneMatch(text -> text.contains("Optional"));
    assertThat(report(builder).warnings()).isEmpty();
  }

  @Test
  void aPassSaysThatUntypedValuesMayStillFailInKryo() {
    TopologyBuilder builder = withSource(untyped("rankings"), WORD.stream("words")::declare);
    builder.setBolt("sink", bolt()).shuffleGrouping("source").shuffleGrouping("source", "words");

    assertThatThrownBy(() -> new StormWire().write(new Values(new Metadata())))
        .hasMessageContaining("not registered");
    assertThat(report(builder, onTwoWorkers()))
        .hasToString(
            """
            The topology check found no fault.
            Types were checked on 1 of the 2 streams in use. The values on these were not checked against Kryo's registrations:
              'source', stream 'default': it is untyped.
            Not checked:
              'sink': the bolt does not say which fields it reads.\
            """);
  }

  @Test
  void aPassNamesTheFieldThatTakesAnythingAndNoClassThatMerelyIsNotFinal() {
    Schema<Event> events = ReportTest_EventTuple.SCHEMA;
    Event odd = new Event("", Map.of("a", new Metadata()), new Shape(), new ArrayList<>());
    TopologyReport report = report(emitting(events, events::reads));

    assertThatThrownBy(() -> new StormWire().write(events.values(odd)))
        .hasMessageContaining("Kryo");
    assertClean(report);
    assertThat(report.unchecked())
        .singleElement()
        .asString()
        .contains("Event.json[] takes any Object");
  }

  @Test
  void theDiagramNamesClassesAndOpenTypesAsJavaDoes() {
    assertThat(TopologyCheck.mermaid(emitting(ReportTest_EventTuple.SCHEMA).createTopology()))
        .contains(
            "json: Map#60;String, Object?#62;<br>shape: Shape<br>links: ArrayList#60;URI#62;");
  }
}
