package program;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/** A word count, of typed and plain components. */
@SuppressWarnings("serial")
final class Components {
  private Components() {}

  static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new Words());
    builder
        .setBolt("measured", new Measure(), 2)
        .customGrouping("words", Groupings.byKey(WordTuple.Keys.WORD));
    builder.setBolt("doubled", new Doubler()).shuffleGrouping("measured");
    return builder.createTopology();
  }

  static final class Words extends TypedSpout<String> {
    @Override
    protected void define(SpoutDefinition<String> spout) {
      SpoutOutlet<Word, String> words = spout.outlet(WordTuple.SCHEMA.stream());
      Deque<String> waiting = new ArrayDeque<>(List.of("tea"));
      spout.onNext(
          () -> {
            String word = waiting.poll();
            if (word != null) {
              words.emit(WordTuple.of(word), word);
            }
          });
      spout.onFail(waiting::add);
    }
  }

  static final class Measure extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<WordCount> lengths = bolt.outlet(WordCountTuple.SCHEMA.stream());
      bolt.on(
          WordTuple.SCHEMA, in -> lengths.emit(WordCountTuple.of(in.word(), in.word().length())));
    }
  }

  static final class Doubler extends BaseBasicBolt {
    private static final TypedStream<WordCount> OUT = WordCountTuple.SCHEMA.stream();

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      OUT.declare(declarer);
      WordCountTuple.SCHEMA.reads(declarer);
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      WordCount in = WordCountTuple.from(tuple);
      OUT.emit(collector, WordCountTuple.builder(in).count(2 * in.count()).build());
    }
  }
}
