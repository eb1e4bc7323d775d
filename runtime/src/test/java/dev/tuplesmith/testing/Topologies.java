package dev.tuplesmith.testing;

import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.apache.storm.topology.TopologyBuilder;

/** Small topologies whose spout, "words", the test replaces. */
final class Topologies {
  private Topologies() {}

  /** Emits its words with their text as the id, and again if they fail. */
  static final class Words extends TypedSpout<String> {
    private final String[] words;

    Words(String... words) {
      this.words = words;
    }

    @Override
    protected void define(SpoutDefinition<String> spout) {
      SpoutOutlet<Word, String> out = spout.outlet(WordTuple.SCHEMA.stream());
      Queue<String> waiting = new ArrayDeque<>(List.of(words));
      spout.onNext(
          () -> Optional.ofNullable(waiting.poll()).ifPresent(it -> out.emit(word(it), it)));
      spout.onFail(waiting::add);
    }
  }

  static final class Count extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<WordCount> out = bolt.outlet(WordCountTuple.SCHEMA.stream());
      Map<String, Long> totals = new HashMap<>();
      bolt.on(
          WordTuple.SCHEMA,
          in -> out.emit(WordCountTuple.of(in.word(), totals.merge(in.word(), 1L, Long::sum))));
    }
  }

  static Word word(String text) {
    return WordTuple.of(text);
  }

  static TopologyBuilder withWords(String... words) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new Words(words));
    return builder;
  }

  /** The words go to one bolt, "bolt", which runs the script. */
  static TopologyBuilder scripted(ScriptedBolt.Script script, String... words) {
    TopologyBuilder builder = withWords(words);
    builder.setBolt("bolt", new ScriptedBolt(script)).shuffleGrouping("words");
    return builder;
  }

  static ScriptedBolt acker() {
    return new ScriptedBolt((input, bolt) -> bolt.out.ack(input));
  }

  static TopologyHarness.Builder fed(TopologyBuilder builder) {
    return TopologyHarness.of(builder.createTopology()).replace("words");
  }

  static Message send(TopologyHarness harness, String text) {
    return harness.send("words", WordTuple.SCHEMA, word(text));
  }

  static List<Object> firstValues(TopologyHarness harness, String component) {
    return harness.emitted(component, "default").stream().map(it -> it.getValue(0)).toList();
  }
}
