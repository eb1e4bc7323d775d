package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.EmbeddedCluster;
import dev.tuplesmith.samples.common.LineSource;
import dev.tuplesmith.samples.common.LineSpout;
import dev.tuplesmith.samples.common.Options;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Sample;
import dev.tuplesmith.samples.common.TextFile;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.PrintStream;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;

/** Counts the words of a file on an embedded cluster, with two workers and acking. */
public final class WordCountDemo {
  private WordCountDemo() {}

  /** Takes {@code --input=FILE}, and {@code --output=FOLDER} for the results. */
  public static void main(String[] args) throws Exception {
    Sample.launch(WordCountDemo::run, args);
  }

  static void run(String[] args, PrintStream out) throws Exception {
    Options options = new Options(args, "input", "output");
    String input =
        options.get("input").orElseThrow(() -> new BadInputException("Name a text file as input"));
    ResultFolder results = new ResultFolder(options.get("output").orElse("word-count"));
    StormTopology topology = topology(TextFile.of(input), results);

    Config conf = new Config();
    conf.setNumWorkers(2);
    conf.setMaxSpoutPending(1000);
    conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(FrameCounter.class.getName()));
    TopologyCheck.verify(topology, conf);

    EmbeddedCluster.run(topology, conf, results);
    out.print(results.summary());
    out.println(FrameCounter.takeReport());
  }

  static StormTopology topology(LineSource text, ResultFolder results) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("lines", new LineSpout(text));
    builder.setBolt("split", new SplitBolt(), 2).shuffleGrouping("lines");
    builder
        .setBolt("count", new CountBolt(), 2)
        .customGrouping("split", Groupings.byKey(WordTuple.Keys.WORD));
    builder
        .setBolt("rank", new RankBolt(results))
        .globalGrouping("count")
        .globalGrouping("lines", LineSpout.END.id());
    return builder.createTopology();
  }
}
