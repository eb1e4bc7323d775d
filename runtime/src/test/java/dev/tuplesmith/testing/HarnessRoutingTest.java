package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.Topologies.acker;
import static dev.tuplesmith.testing.Topologies.fed;
import static dev.tuplesmith.testing.Topologies.firstValues;
import static dev.tuplesmith.testing.Topologies.scripted;
import static dev.tuplesmith.testing.Topologies.send;
import static dev.tuplesmith.testing.Topologies.withWords;
import static dev.tuplesmith.testing.Topologies.word;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.Groupings;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.storm.grouping.ShuffleGrouping;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.junit.jupiter.api.Test;

class HarnessRoutingTest {
  private static final List<String> WORDS = List.of("a", "b", "c", "a", "b", "a");

  /** For each tuple that a bolt with three tasks got, the index of the task. */
  private static List<Integer> receivers(Consumer<BoltDeclarer> grouping) {
    TopologyBuilder builder = withWords();
    grouping.accept(builder.setBolt("bolt", acker(), 3));
    int first =
        GeneralTopologyContext.of(builder.createTopology(), Map.of())
            .getComponentTasks("bolt")
            .get(0);
    try (TopologyHarness harness = fed(builder).start()) {
      WORDS.forEach(text -> send(harness, text));
      assertThat(harness.acked()).hasSameSizeAs(WORDS);
      return harness.received("bolt").stream().map(input -> input.task() - first).toList();
    }
  }

  @Test
  void whatStormLeavesToChanceGoesInTurn() {
    List<Consumer<BoltDeclarer>> groupings =
        List.of(
            bolt -> bolt.shuffleGrouping("words"),
            bolt -> bolt.localOrShuffleGrouping("words"),
            bolt -> bolt.noneGrouping("words"),
            bolt -> bolt.customGrouping("words", new ShuffleGrouping()));
    for (Consumer<BoltDeclarer> grouping : groupings) {
      assertThat(receivers(grouping)).containsExactly(1, 2, 0, 1, 2, 0);
    }
  }

  @Test
  void theOtherGroupingsAreStormsOwn() {
    assertThat(receivers(bolt -> bolt.fieldsGrouping("words", new Fields("word"))))
        .isEqualTo(WORDS.stream().map(it -> TupleUtils.chooseTaskIndex(List.of(it), 3)).toList());
    assertThat(receivers(bolt -> bolt.globalGrouping("words"))).containsOnly(0);
    assertThat(receivers(bolt -> bolt.allGrouping("words"))).hasSize(18).startsWith(0, 1, 2);
  }

  @Test
  void eachTaskHasItsOwnCopyOfTheBolt() {
    TopologyBuilder builder = withWords();
    builder
        .setBolt("keyed", new Topologies.Count(), 3)
        .customGrouping("words", Groupings.byKey(WordTuple.Keys.WORD));
    builder.setBolt("shuffled", new Topologies.Count(), 2).shuffleGrouping("words");
    try (TopologyHarness harness = fed(builder).start()) {
      IntStream.range(0, 3).forEach(i -> send(harness, "a"));
      assertThat(harness.emitted("keyed", WordCountTuple.SCHEMA))
          .extracting(WordCount::count)
          .containsExactly(1L, 2L, 3L);
      assertThat(harness.emitted("shuffled", WordCountTuple.SCHEMA))
          .extracting(WordCount::count)
          .containsExactly(1L, 1L, 2L);
    }
  }

  private static TopologyHarness withDirectReader(ScriptedBolt.Script script) {
    TopologyBuilder builder = scripted(script);
    builder.setBolt("reader", acker(), 2).directGrouping("bolt", "direct");
    return fed(builder).start();
  }

  @Test
  void aDirectEmitGoesToItsTask() {
    try (TopologyHarness harness =
        withDirectReader(
            (input, bolt) -> ScriptedBolt.DIRECT.emitDirect(bolt.out, 4, input, word("b")))) {
      send(harness, "a");
      assertThat(harness.received("reader")).extracting(Emit::task).containsExactly(4);
    }
  }

  @Test
  void refusesADirectStreamThatIsMisused() {
    try (TopologyHarness harness =
        withDirectReader((input, bolt) -> bolt.out.emit("direct", new Values("b")))) {
      assertThatThrownBy(() -> send(harness, "a")).hasMessageContaining("it takes emitDirect");
    }
    try (TopologyHarness harness =
        withDirectReader((input, bolt) -> bolt.out.emitDirect(2, "direct", new Values("b")))) {
      assertThatThrownBy(() -> send(harness, "a")).hasMessageContaining("is not read by task 2");
    }
  }

  @Test
  void aBoltSeesOnlyTheSubmittedTopology() {
    try (TopologyHarness harness =
        fed(scripted(
                (input, bolt) ->
                    bolt.out.emit(new Values(bolt.context.getThisTargets().keySet().toString()))))
            .start()) {
      send(harness, "a");
      assertThat(firstValues(harness, "bolt")).containsExactly("[]");
    }
  }
}
