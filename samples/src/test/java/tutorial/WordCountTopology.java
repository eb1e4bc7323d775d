package tutorial;

import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.TypedTopology;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;

public class WordCountTopology {
  static StormTopology build(Config conf) {
    TypedTopology app = new TypedTopology();
    Flow<Word> words = app.spout("words", new WordSpout(), 1).output(WordTuple.SCHEMA);
    Flow<WordCount> counts = words.byKey(WordTuple.Keys.WORD).to("count", new CountBolt(), 2);
    counts.global().to("print", new PrintBolt(), 1);
    return app.build(conf);
  }

  public static void main(String[] args) throws Exception {
    Config conf = new Config();
    StormTopology topology = build(conf);
    System.out.println("The topology passed the check.");
    if (args.length > 0) {
      StormSubmitter.submitTopology(args[0], conf, topology);
    }
  }
}
