package program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;

/** The topology check and its report. */
final class CheckUsage {
  /** Users waive findings by these. */
  private static final Tag[] TAGS = {
    Tag.UNKNOWN_COMPONENT,
    Tag.UNKNOWN_STREAM,
    Tag.DIRECT_STREAM,
    Tag.MISSING_FIELD,
    Tag.TYPE_MISMATCH,
    Tag.NULLABLE_FIELD,
    Tag.NO_HANDLER,
    Tag.AMBIGUOUS_HANDLER,
    Tag.MISSPELT_SOURCE,
    Tag.GROUPING_FIELD,
    Tag.UNSTABLE_KEY,
    Tag.TIMESTAMP_FIELD,
    Tag.WINDOW_SETTING,
    Tag.STALLED_STATE,
    Tag.JOIN_FIELD,
    Tag.UNWRITABLE_TYPE,
    Tag.WRONG_LENGTH,
    Tag.LOST_IN_JSON,
    Tag.KRYO_SETUP,
    Tag.INVALID_SETTING,
    Tag.HOOK_MISSING,
    Tag.STALE_SCHEMA,
    Tag.INVALID_TOPOLOGY,
    Tag.MISSPELT_FIELD,
    Tag.NO_INPUT,
    Tag.UNREAD_STREAM,
    Tag.SKIPPED_DEFINE,
  };

  private CheckUsage() {}

  static void check() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new Source<>(WordTuple.SCHEMA));
    builder.setSpout("unread", new Source<>(SaleTuple.SCHEMA));
    builder.setBolt("drop", new WiringUsage.Drop()).shuffleGrouping("words");
    StormTopology topology = builder.createTopology();
    Config conf = new Config();
    TopologyReport report = TopologyCheck.report(topology, conf);
    TopologyReport waived = report.waive(Tag.NO_HANDLER).waive(Tag.MISSING_FIELD, "drop");

    assertThat(report.findings()).isNotEmpty().noneMatch(Finding::isObserved);
    assertThat(report.warnings()).singleElement().asString().contains("UNREAD_STREAM");
    assertThat(report.uncheckedStreams()).isEmpty();
    assertThat(report.unchecked()).isEmpty();
    assertThat(report.waiveIf(finding -> true).findings()).isEmpty();
    waived.verify();
    assertThat(
            List.of(
                waived.failOn(Tag.UNREAD_STREAM),
                waived.failOn(Tag.UNREAD_STREAM, "unread"),
                waived.failIf(finding -> true),
                waived.failOnWarnings()))
        .allSatisfy(strict -> assertThat(strict.findings()).hasSize(1));
    assertThatThrownBy(() -> TopologyCheck.verify(topology, conf))
        .isInstanceOf(IllegalStateException.class);
    TopologyCheck.verify(topology, conf, TAGS);
    assertThat(TopologyCheck.mermaid(topology)).startsWith("flowchart").contains("words", "drop");
  }
}
