package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.OtherWorkerGrouping;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/**
 * Sentences of eight words go to the other worker to be split, and four tasks count the words by
 * key.
 */
final class WordTopology {
  private static final int COUNTERS = 4;
  private static final int WORDS = 8;
  private static final int VOCABULARY = 5000;
  private static final int SENTENCES = 4096;

  private WordTopology() {}

  static StormTopology of(Form form, Journals journals) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("sentences", new Sentences(form, journals), Contender.WORKERS);
    builder
        .setBolt("split", new Split(form), Contender.WORKERS)
        .customGrouping("sentences", new OtherWorkerGrouping());
    form.group(builder.setBolt("count", new Count(form), COUNTERS), "split", Form.Key.TEXT);
    return builder.createTopology();
  }

  @SuppressWarnings("NullAway.Init") // Storm calls open first.
  private static final class Sentences extends LoadSpout {
    private static final long serialVersionUID = 1;
    private final Form form;
    private transient List<String> sentences;

    Sentences(Form form, Journals journals) {
      super(journals, 1);
      this.form = form;
    }

    @Override
    void prepare(Random random) {
      sentences = Stream.generate(() -> sentence(random)).limit(SENTENCES).toList();
    }

    private static String sentence(Random random) {
      return random
          .ints(WORDS, 0, VOCABULARY)
          .mapToObj(word -> Integer.toString(word * 7919, 36))
          .collect(Collectors.joining(" "));
    }

    @Override
    List<Object> message(long number) {
      return form.line(sentences.get((int) (number % SENTENCES)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      form.declare(Form.Hop.LINE, declarer);
    }
  }

  private static final class Split extends BaseBasicBolt {
    private static final long serialVersionUID = 1;
    private final Form form;

    Split(Form form) {
      this.form = form;
    }

    @Override
    public void execute(Tuple sentence, BasicOutputCollector collector) {
      for (String word : form.text(sentence).split(" ", -1)) {
        collector.emit(form.line(word));
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      form.declare(Form.Hop.LINE, declarer);
    }
  }

  private static final class Count extends BaseBasicBolt {
    private static final long serialVersionUID = 1;
    private final Form form;
    private final HashMap<String, long[]> counts = new HashMap<>();

    Count(Form form) {
      this.form = form;
    }

    @Override
    public void execute(Tuple word, BasicOutputCollector collector) {
      counts.computeIfAbsent(form.text(word), any -> new long[1])[0]++;
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
