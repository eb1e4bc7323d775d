package dev.tuplesmith.check;

import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.fixtures.Declaring.Declaration;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.io.Serializable;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.TupleWindow;

/** Small topologies to check, and assertions on their reports. */
final class Checks {
  /** The body of a typed bolt's {@code define}. */
  interface Definition extends Serializable {
    void define(BoltDefinition bolt);
  }

  private Checks() {}

  /** A topology with one spout, "source". */
  static TopologyBuilder withSource(Declaration... streams) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", spout(streams));
    return builder;
  }

  /** The spout "source" emits one schema, and the plain bolt "sink" declares what is given. */
  static TopologyBuilder emitting(Schema<?> schema, Declaration... sink) {
    TopologyBuilder builder = withSource(schema.stream()::declare);
    builder.setBolt("sink", bolt(sink)).shuffleGrouping("source");
    return builder;
  }

  static TypedBolt typedBolt(Definition definition) {
    return new TypedBolt() {
      @Override
      protected void define(BoltDefinition bolt) {
        definition.define(bolt);
      }
    };
  }

  static TopologyReport report(TopologyBuilder builder) {
    return report(builder, Map.of());
  }

  static TopologyReport report(TopologyBuilder builder, Map<String, ?> conf) {
    return TopologyCheck.report(builder.createTopology(), conf);
  }

  static void assertSound(TopologyReport report) {
    assertThat(report.findings()).isEmpty();
  }

  /** Asserts that there is one finding and that it has this tag, and returns its text. */
  static String onlyFinding(TopologyReport report, Tag tag) {
    assertThat(report.findings()).as("%s", report).extracting(Finding::tag).containsExactly(tag);
    return report.findings().get(0).toString();
  }

  /** Asserts that there is no fault and one warning, which has this tag, and returns its text. */
  static String onlyWarning(TopologyReport report, Tag tag) {
    assertSound(report);
    assertThat(report.warnings()).as("%s", report).extracting(Finding::tag).containsExactly(tag);
    return report.warnings().get(0).toString();
  }

  static void assertClean(TopologyReport report) {
    assertSound(report);
    assertThat(report.warnings()).isEmpty();
  }

  static Config onTwoWorkers() {
    Config conf = new Config();
    conf.setNumWorkers(2);
    return conf;
  }

  /** A windowed bolt that declares what is given. */
  static final class Window extends BaseWindowedBolt {
    private final Declaration declaration;

    Window(Declaration declaration) {
      this.declaration = declaration;
      withTumblingWindow(BaseWindowedBolt.Duration.seconds(1));
    }

    @Override
    public void execute(TupleWindow window) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declaration.declare(declarer);
    }
  }

  /** One of these makes Storm wrap every other bolt, and subscribe it to checkpoints. */
  static final class Stateful extends BaseStatefulBolt<KeyValueState<String, Long>> {
    private final Declaration declaration;

    Stateful() {
      this(declarer -> {});
    }

    Stateful(Declaration declaration) {
      this.declaration = declaration;
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declaration.declare(declarer);
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(Tuple input) {}
  }

  /** A shell bolt that emits words, or what is given. It is never started. */
  static final class Script extends ShellBolt implements IRichBolt {
    private final Declaration declaration;

    Script() {
      this(untyped("word"));
    }

    Script(Declaration declaration) {
      super("python3", "split.py");
      this.declaration = declaration;
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declaration.declare(declarer);
    }

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return null;
    }
  }
}
