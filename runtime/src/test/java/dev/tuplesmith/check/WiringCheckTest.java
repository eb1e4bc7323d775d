package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.SMALL_COUNT;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.tuplesmith.Schema;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.ShellComponent;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class WiringCheckTest {
  @Test
  void reportsEveryFaultAtOnce() {
    Config conf = new Config();
    TopologyBuilder builder = withSource(untyped("line"));
    builder.setBolt("split", bolt(WORD.stream()::declare)).shuffleGrouping("suorce");
    builder
        .setBolt("count", bolt(WORD::reads, SMALL_COUNT.stream("counts")::declare))
        .fieldsGrouping("split", new Fields("wrod"));
    builder.setBolt("rank", bolt(WORD_COUNT::reads)).shuffleGrouping("count", "count");
    builder.setBolt("store", bolt(WORD_COUNT::reads)).shuffleGrouping("split");

    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              TopologyCheck.verify(builder.createTopology(), conf);
            })
        .withMessage(
            """
            The topology has 4 faults:
              [UNKNOWN_STREAM] 'rank' from 'count', stream 'count': there is no such stream. 'count' declares [counts]. Did you mean 'counts'?
              [UNKNOWN_COMPONENT] 'split' from 'suorce', stream 'default': there is no such component. The topology has [count, rank, source, split, store]. Did you mean 'source'?
              [GROUPING_FIELD] 'count' from 'split', stream 'default', field 'wrod': the grouping fields(wrod) needs it, but the stream has only [word]. Did you mean 'word'?
              [MISSING_FIELD] 'store' from 'split', stream 'default', field 'count': WordCount needs it, but the stream has only [word]. Emit it, or read it as an Optional.\
            """);
  }

  @Test
  void aFindingSaysWhereItIs() {
    assertThat(report(emitting(WORD, WORD_COUNT::reads)).findings())
        .extracting(Finding::component, Finding::source, Finding::stream, Finding::field)
        .containsExactly(tuple("sink", "source", "default", "count"));
  }

  @Test
  void aFindingCanBeWaivedByItsTagEverywhereOrInOneComponent() {
    TopologyBuilder builder = emitting(WORD, WORD_COUNT::reads);
    builder.setBolt("legacy", bolt(WORD_COUNT::reads)).shuffleGrouping("source");
    StormTopology topology = builder.createTopology();
    Config conf = new Config();

    TopologyCheck.verify(topology, conf, Tag.MISSING_FIELD);
    TopologyReport report = TopologyCheck.report(topology, conf).waive(Tag.MISSING_FIELD, "legacy");

    assertThat(report.findings()).extracting(Finding::component).containsExactly("sink");
    assertThat(report.waive(Tag.UNSTABLE_KEY).findings()).hasSize(1);
  }

  @Test
  void suggestsNothingForANameThatIsFarFromAll() {
    TopologyBuilder builder = withSource(untyped("line"));
    builder.setBolt("sink", bolt()).shuffleGrouping("kafka");
    assertThat(onlyFinding(report(builder), Tag.UNKNOWN_COMPONENT)).endsWith("[sink, source].");
  }

  @Test
  void manyFaultsAreAllReportedInShortLines() {
    TopologyBuilder builder = withSource(untyped("line"));
    for (int i = 0; i < 300; i++) {
      builder.setBolt("bolt" + i, bolt()).shuffleGrouping("blot" + i);
    }
    assertThat(report(builder).findings())
        .hasSize(300)
        .allSatisfy(finding -> assertThat(finding.toString()).contains("and 289 more]"));
  }

  @Test
  void aMistakeIsNotRepeatedForTheCheckpointStream() {
    TopologyBuilder builder = withSource(untyped("line"));
    builder.setBolt("sink", new Checks.Stateful()).shuffleGrouping("sauce");
    assertThat(onlyFinding(report(builder), Tag.UNKNOWN_COMPONENT)).contains("stream 'default'");
  }

  @Test
  void reportsWhatElseNimbusRefuses() {
    TopologyBuilder builder =
        withSource(declarer -> declarer.declareStream("__mine", new Fields()));
    assertThat(onlyFinding(report(builder), Tag.INVALID_TOPOLOGY)).contains("__mine");
  }

  @Test
  void aDirectStreamNeedsADirectGrouping() {
    TopologyBuilder builder = withSource(WORD.stream().direct()::declare);
    builder.setBolt("right", bolt()).directGrouping("source");
    builder.setBolt("wrong", bolt()).shuffleGrouping("source");
    assertThat(onlyFinding(report(builder), Tag.DIRECT_STREAM)).contains("'wrong'", "shuffle");
  }

  @Test
  void aDirectGroupingNeedsADirectStreamUnlessAllIsUntypedAndDirect() {
    TopologyBuilder typed = withSource(WORD.stream()::declare);
    typed.setBolt("sink", bolt()).directGrouping("source");
    assertThat(onlyFinding(report(typed), Tag.DIRECT_STREAM)).contains("Declare it direct");

    TopologyBuilder plain = withSource(untyped("word"));
    plain.setBolt("sink", bolt()).directGrouping("source");
    assertSound(report(plain));
    plain.setBolt("other", bolt()).shuffleGrouping("source");
    assertThat(onlyFinding(report(plain), Tag.DIRECT_STREAM)).contains("'sink'");
  }

  @Test
  void listsComponentsThatCannotBeAsked() {
    TopologyBuilder builder = emitting(WORD, WORD_COUNT::reads);
    builder.setBolt("forgetful", new Forgetful()).shuffleGrouping("source");
    builder.setBolt("python", bolt()).shuffleGrouping("source");
    StormTopology topology = builder.createTopology();
    topology.get_bolts().get("sink").set_bolt_object(ComponentObject.serialized_java(new byte[4]));
    ShellComponent script = new ShellComponent("python3", "bolt.py");
    topology.get_bolts().get("python").set_bolt_object(ComponentObject.shell(script));

    assertThat(TopologyCheck.report(topology, Map.of()))
        .hasToString(
            """
            The topology check found no fault.
            Types were checked on 1 of the 1 stream in use.
            Not checked:
              'forgetful': its schemas are not known: a deserialized copy declares other streams than the original did.
              'python': its schemas are not known: it is not a serialized Java component.
              'sink': its schemas are not known: asking a deserialized copy for its streams threw java.io.StreamCorruptedException: invalid stream header: 00000000.\
            """);
  }

  @Test
  void theManualListsEveryTag() throws IOException {
    String manual = Files.readString(Path.of("../docs/reference/errors.md"));
    assertThat(Tag.values()).allMatch(tag -> manual.contains("| `" + tag + "` |"));
  }

  private static final class Forgetful extends BaseBasicBolt {
    private final transient List<Schema<?>> schemas = List.of(WORD_COUNT);

    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      (schemas == null ? WORD : schemas.get(0)).stream().declare(declarer);
    }
  }
}
