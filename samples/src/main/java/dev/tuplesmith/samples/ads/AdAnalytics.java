package dev.tuplesmith.samples.ads;

import dev.tuplesmith.jackson.DeadLetter;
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
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import dev.tuplesmith.topology.TypedTopology.SpoutNode;
import java.io.PrintStream;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;

/** Counts the views of each ad campaign in windows of event time, embedded or on a cluster. */
public final class AdAnalytics {
  private static final String DEFAULT_EVENTS = "50000";

  private AdAnalytics() {}

  /**
   * Takes {@code --input=FILE} or {@code --events=COUNT}, {@code --campaigns=FILE}, {@code
   * --output=FOLDER}, and {@code --submit=NAME} to run on a cluster. All are optional.
   */
  public static void main(String[] args) throws Exception {
    Sample.launch(AdAnalytics::run, args);
  }

  static void run(String[] args, PrintStream out) throws Exception {
    Options options = new Options(args, "input", "events", "campaigns", "output", "submit");
    ResultFolder results = new ResultFolder(options.get("output").orElse("ad-analytics"));
    Config conf = conf();
    StormTopology topology = topology(events(options), campaigns(options), results).build(conf);

    Optional<String> name = options.get("submit");
    if (name.isPresent()) {
      StormSubmitter.submitTopology(name.get(), conf, topology);
      out.println("Submitted " + name.get() + ". Its report bolt will write to " + results.path());
    } else {
      EmbeddedCluster.run(topology, conf, results);
      out.print(results.summary());
    }
  }

  static TypedTopology topology(LineSource events, Campaigns campaigns, ResultFolder results) {
    TypedTopology app = new TypedTopology();
    SpoutNode input = app.spout("lines", new LineSpout(events), 1);
    BoltNode parse =
        app.bolt("parse", EventLine.parser(), 2).from(input.output(LineTuple.SCHEMA).shuffled());
    Flow<AdEvent> views =
        parse.output(AdEventTuple.SCHEMA).shuffled().to("filter", new FilterBolt(), 2);
    BoltNode join = app.bolt("join", new JoinBolt(campaigns), 2).from(views.shuffled());
    BoltNode window =
        join.output(CampaignViewTuple.SCHEMA)
            .byKey(CampaignViewTuple.Keys.CAMPAIGN)
            .to("window", new WindowBolt(), 2);
    app.bolt("report", new ReportBolt(results), 1)
        .from(window.output(WindowViewsTuple.SCHEMA).global())
        .from(parse.output(DeadLetter.stream()).global())
        .from(join.output(BadLine.stream()).global())
        .from(input.output(LineSpout.END).global());
    return app;
  }

  static Config conf() {
    Config conf = new Config();
    conf.setNumWorkers(2);
    conf.setMaxSpoutPending(10_000);
    return conf;
  }

  private static LineSource events(Options options) {
    Optional<String> file = options.get("input");
    if (file.isPresent()) {
      if (options.get("events").isPresent()) {
        throw new BadInputException("Give an input file or a number of events, not both");
      }
      return TextFile.of(file.get());
    }
    String count = options.get("events").orElse(DEFAULT_EVENTS);
    if (!count.matches("[0-9]{1,12}")) {
      throw new BadInputException("The number of events must be up to 12 digits, but is " + count);
    }
    return new GeneratedEvents(Long.parseLong(count));
  }

  private static Campaigns campaigns(Options options) {
    return options
        .get("campaigns")
        .map(file -> Campaigns.read(TextFile.of(file)))
        .orElse(
            options.get("input").isPresent()
                ? Campaigns.oneForEachAd()
                : GeneratedEvents.campaigns());
  }
}
