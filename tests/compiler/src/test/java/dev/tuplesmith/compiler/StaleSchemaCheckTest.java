package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The topology check, on a schema that was not built again after a library changed. */
class StaleSchemaCheckTest {
  /** Static, since a copy of the bolt could not load the schema. */
  private static Consumer<OutputFieldsDeclarer> declaration = declarer -> {};

  private static final class Declaring extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declaration.accept(declarer);
    }
  }

  private static Path library(String declaration) throws IOException {
    return new Project(Toolchain.JAVAC).type("lib.Geo", declaration).compile().clean().classes();
  }

  private static Build schemaAgainst(String declaration) throws IOException {
    return new Project(Toolchain.JAVAC)
        .type("p.Event", "@StreamSchema record Event(Optional<List<lib.Geo>> route) {}")
        .dependingOn(library("public " + declaration))
        .compile();
  }

  private static Build runningWith(String declaration, Build build) throws IOException {
    return new Build(true, List.of(), build.classes(), List.of(library("public " + declaration)));
  }

  private static List<Finding> faults(Consumer<OutputFieldsDeclarer> declared) {
    return report(declared).findings();
  }

  private static TopologyReport report(Consumer<OutputFieldsDeclarer> declared) {
    declaration = declared;
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout());
    builder.setBolt("first", new Declaring()).shuffleGrouping("words");
    builder.setBolt("second", new Declaring()).shuffleGrouping("words");
    return TopologyCheck.report(builder.createTopology(), Map.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          record Geo(double lat, double lon) {} | record Geo(double lon, double lat) {}
          final class Geo { int lat; } | final class Geo { int lat; int lon; }
          record Geo(Geo.Lat lat) { public record Lat(double d) {} } | record Geo(double lat) {}
          """)
  void isOneFaultWhereverTheSchemaIsEmittedOrRead(String compiled, String loaded) throws Exception {
    Build before = schemaAgainst(compiled);
    Build after = runningWith(loaded, before);
    Schema<?> read = after.schema("p.EventTuple");
    Schema<?> emitted = after.schema("p.EventTuple");

    assertThat(faults(before.schema("p.EventTuple")::reads)).isEmpty();
    for (List<Finding> faults : List.of(faults(read::reads), faults(emitted.stream()::declare))) {
      assertThat(faults)
          .singleElement()
          .asString()
          .contains("[STALE_SCHEMA] 'first'", "Geo", "The same goes for 'second'");
    }
  }

  @Test
  void aNewEnumConstantIsAWarning() throws Exception {
    Build after = runningWith("enum Geo { NORTH, SOUTH }", schemaAgainst("enum Geo { NORTH }"));
    TopologyReport report = report(after.schema("p.EventTuple")::reads);

    assertThat(report.findings()).isEmpty();
    assertThat(report.warnings())
        .singleElement()
        .asString()
        .contains("[STALE_SCHEMA]", "lib.Geo has changed in [SOUTH]");
  }
}
