package program;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TopologyCheck;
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

/** The release's half of the mixed topology. */
@SuppressWarnings("serial")
public final class Components {
  private Components() {}

  /** Adds the spout "samples", and the bolts that lead from the bolt "words" to "doubled". */
  public static void addTo(TopologyBuilder builder, Mailbox<String> outcomes) {
    builder.setSpout("samples", new Samples(outcomes));
    builder
        .setBolt("measured", new Measure(), 2)
        .customGrouping("words", Groupings.byKey(WordTuple.Keys.WORD));
    builder.setBolt("doubled", new Doubler()).shuffleGrouping("measured");
  }

  public static StormTopology checked(TopologyBuilder builder) {
    StormTopology topology = builder.createTopology();
    TopologyCheck.verify(topology, Worker.conf());
    return topology;
  }

  /** Emits each sample once, on a stream of the sample's name. */
  static final class Samples extends TypedSpout<String> {
    private final Mailbox<String> outcomes;

    Samples(Mailbox<String> outcomes) {
      this.outcomes = outcomes;
    }

    @Override
    protected void define(SpoutDefinition<String> spout) {
      List<Runnable> emits = Sample.all().stream().map(sample -> emit(spout, sample)).toList();
      Deque<Runnable> waiting = new ArrayDeque<>(emits);
      spout.onNext(
          () -> {
            if (!waiting.isEmpty()) {
              waiting.poll().run();
            }
          });
      spout.onAck(name -> outcomes.put("acked " + name));
      spout.onFail(name -> outcomes.put("failed " + name));
    }

    private static <T> Runnable emit(SpoutDefinition<String> spout, Sample<T> sample) {
      SpoutOutlet<T, String> outlet = spout.outlet(sample.schema().stream(sample.name()));
      return () -> outlet.emit(sample.value(), sample.name());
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
    private static final Schema<WordCount> SCHEMA = WordCountTuple.SCHEMA;
    private static final TypedStream<WordCount> OUT = SCHEMA.stream();

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      OUT.declare(declarer);
      SCHEMA.reads(declarer);
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      WordCount in = WordCountTuple.from(tuple);
      OUT.emit(collector, WordCountTuple.builder(in).count(2 * in.count()).build());
    }
  }
}
