package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.Declaring.Declaration;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyReport;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

class CheckpointCheckTest {
  private static final Declaration WORDS = untyped("word");

  /** The source feeds "a", and "a" and "b" feed each other. */
  private static TopologyBuilder withLoop() {
    TopologyBuilder builder = withSource(WORDS);
    builder.setBolt("a", bolt(WORDS)).shuffleGrouping("source").shuffleGrouping("b");
    builder.setBolt("b", bolt(WORDS)).shuffleGrouping("a");
    return builder;
  }

  @Test
  void aStatefulBoltInALoopWaitsForItself() {
    TopologyBuilder builder = withSource(WORDS);
    builder
        .setBolt("state", new Checks.Stateful(WORDS))
        .shuffleGrouping("source")
        .shuffleGrouping("retry");
    builder.setBolt("retry", bolt(WORDS)).shuffleGrouping("state");

    assertThat(onlyFinding(report(builder), Tag.STALLED_STATE))
        .contains("the bolts [retry, state] form a loop");
  }

  @Test
  void oneLoopStallsEveryStatefulBoltAfterIt() {
    TopologyBuilder builder = withLoop();
    builder.setBolt("first", new Checks.Stateful()).shuffleGrouping("a");
    builder.setBolt("second", new Checks.Stateful()).shuffleGrouping("b");

    assertThat(onlyFinding(report(builder), Tag.STALLED_STATE))
        .contains("'first'", "[a, b]", "The same goes for 'second'");
  }

  @Test
  void soDoesABoltWithNoInput() {
    TopologyBuilder builder = withSource(WORDS);
    builder.setBolt("clock", bolt(WORDS));
    builder
        .setBolt("state", new Checks.Stateful())
        .shuffleGrouping("source")
        .shuffleGrouping("clock");
    TopologyReport report = report(builder);

    assertThat(onlyFinding(report, Tag.STALLED_STATE)).contains("'clock' has no input");
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void aLoopWithoutStateIsSound() {
    assertClean(report(withLoop()));
  }
}
