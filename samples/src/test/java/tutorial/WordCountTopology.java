package tutorial;

import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyCheck;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;

public class WordCountTopology {
  static StormTopology build(Config conf) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new WordSpout());
    builder
        .setBolt("count", new CountBolt(), 2)
        .customGrouping("words", Groupings.byKey(WordTuple.Keys.WORD));
    builder.setBolt("print", new PrintBolt()).globalGrouping("count");

    StormTopology topology = builder.createTopology();
    TopologyCheck.verify(topology, conf);
    return topology;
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
