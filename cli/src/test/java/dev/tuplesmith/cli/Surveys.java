package dev.tuplesmith.cli;

import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.TopologyHarness;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;

/** Takes real surveys of a spout that emits what it is given. */
final class Surveys {
  private Surveys() {}

  /** One stream of the component, and the tuples to emit on it. */
  record Output(String id, Fields fields, List<List<Object>> tuples) {}

  private static List<Output> outputs;

  private static final class Emitter extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private transient SpoutOutputCollector out;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
    }

    @Override
    public void nextTuple() {
      outputs.forEach(output -> output.tuples.forEach(tuple -> out.emit(output.id, tuple)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      outputs.forEach(output -> declarer.declareStream(output.id, output.fields));
    }
  }

  static synchronized void take(Path folder, String component, Config conf, Output... all) {
    outputs = List.of(all);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout(component, new Emitter());
    Survey.enable(conf, folder);
    try (TopologyHarness harness =
        TopologyHarness.of(builder.createTopology()).conf(conf).start()) {
      harness.nextTuple(component);
    }
  }
}
