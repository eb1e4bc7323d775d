package program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.Point;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kit.Worker;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.testing.FeederSpout;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** A survey of an untyped topology. */
@SuppressWarnings("serial")
final class Surveyed {
  private Surveyed() {}

  static void store(Path folder) {
    Config conf = Worker.settings();
    Survey.enable(conf, folder);
    Survey.expect(conf, "tills", SaleTuple.SCHEMA.stream());
    run(conf);
  }

  static void open(Path folder) throws IOException {
    Survey survey = Survey.read(folder);
    Config unregistered = new Config();
    unregistered.setNumWorkers(2);

    assertThat(survey.misfits()).singleElement().asString().contains("tills", "1 of 2", "cents");
    assertThat(TopologyCheck.report(topology(), unregistered, survey).findings())
        .anyMatch(fault -> fault.isObserved() && fault.toString().contains(Point.class.getName()));
    TopologyCheck.verify(topology(), Worker.settings(), survey);
  }

  /** Sends two tuples, of which one is no {@link Sale}. */
  static void run(Config conf) {
    try (TopologyHarness app = TopologyHarness.of(topology()).conf(conf).replace("tills").start()) {
      app.send(
          "tills",
          "default",
          new Values("north", 1L, 100L, new Point(1), new ArrayList<>(List.of("a"))));
      app.send("tills", "default", new Values("south", 2, null, new Point(2), new ArrayList<>()));
    }
  }

  private static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout(
        "tills", new FeederSpout(new Fields("shop", "time", "cents", "place", "tags")));
    builder.setBolt("reader", new Reader(), 2).fieldsGrouping("tills", new Fields("shop"));
    return builder.createTopology();
  }

  private static final class Reader extends BaseBasicBolt {
    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
