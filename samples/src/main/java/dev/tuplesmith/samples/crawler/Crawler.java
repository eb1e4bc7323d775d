package dev.tuplesmith.samples.crawler;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.EmbeddedCluster;
import dev.tuplesmith.samples.common.Options;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Sample;
import dev.tuplesmith.survey.Survey;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;

/** Follows the links of a folder of pages, on an embedded cluster with one worker. */
public final class Crawler {
  static final String STATUS = "status";
  static final Fields STATUS_FIELDS = new Fields("url", "metadata", "status");

  private Crawler() {}

  /**
   * Takes the first page as {@code --input=FILE}, and folders as {@code --output} and {@code
   * --survey}.
   */
  public static void main(String[] args) throws Exception {
    Sample.launch(Crawler::run, args);
  }

  static void run(String[] args, PrintStream out) throws Exception {
    Options options = new Options(args, "input", "output", "survey");
    Path first =
        options
            .get("input")
            .map(Path::of)
            .filter(Files::isRegularFile)
            .orElseThrow(() -> new BadInputException("Name an HTML file that exists as input"));
    ResultFolder results = new ResultFolder(options.get("output").orElse("crawl"));
    Config conf = new Config();
    conf.setMessageTimeoutSecs(600);
    options.get("survey").ifPresent(folder -> Survey.enable(conf, folder));
    EmbeddedCluster.run(topology(first, results), conf, results);
    out.print(results.summary());
  }

  static StormTopology topology(Path first, ResultFolder results) {
    URI url = URI.create(first.toAbsolutePath().normalize().toFile().toURI().toASCIIString());
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("seed", new SeedSpout(url.toString()));
    builder
        .setBolt("frontier", new FrontierBolt(url.resolve(".").toString(), results))
        .globalGrouping("seed", SeedSpout.END)
        .globalGrouping("seed", STATUS)
        .globalGrouping("fetch", STATUS)
        .globalGrouping("parse", STATUS);
    builder.setBolt("fetch", new FetchBolt(), 2).fieldsGrouping("frontier", new Fields("url"));
    builder.setBolt("parse", new ParseBolt(), 2).shuffleGrouping("fetch");
    return builder.createTopology();
  }
}
