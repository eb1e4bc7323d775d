package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.EmbeddedCluster;
import dev.tuplesmith.samples.common.LineSource;
import dev.tuplesmith.samples.common.LineSpout;
import dev.tuplesmith.samples.common.LineTuple;
import dev.tuplesmith.samples.common.Options;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Sample;
import dev.tuplesmith.samples.common.TextFile;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.TypedTopology;
import dev.tuplesmith.topology.TypedTopology.SpoutNode;
import java.io.PrintStream;
import java.util.List;
import org.apache.storm.Config;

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
    TypedTopology app = topology(TextFile.of(input), results);

    Config conf = new Config();
    conf.setNumWorkers(2);
    conf.setMaxSpoutPending(1000);
    conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(FrameCounter.class.getName()));
    EmbeddedCluster.run(app.build(conf), conf, results);
    out.print(results.summary());
    out.println(FrameCounter.takeReport());
  }

  static TypedTopology topology(LineSource text, ResultFolder results) {
    TypedTopology app = new TypedTopology();
    SpoutNode input = app.spout("lines", new LineSpout(text), 1);
    Flow<Word> words =
        app.bolt("split", new SplitBolt(), 2)
            .from(input.output(LineTuple.SCHEMA).shuffled())
            .output(WordTuple.SCHEMA);
    Flow<WordCount> counts = words.byKey(WordTuple.Keys.WORD).to("count", new CountBolt(), 2);
    app.bolt("rank", new RankBolt(results), 1)
        .from(counts.global())
        .from(input.output(LineSpout.END).global());
    return app;
  }
}
