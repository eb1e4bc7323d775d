package dev.tuplesmith.cluster.throughput;

import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Tuple;

/**
 * Events go by their ad to be joined, by their user to be read in full, and by their page to be
 * read again. So each task sends to every task of the next bolt, half of them in the other worker.
 */
final class WideTopology {
  private static final int FAILS_ONE_IN = 1000;
  private static final int HOLDS_ONE_IN = 100;

  private WideTopology() {}

  static StormTopology of(Job job, Form form, Journals journals) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("events", new AdTopology.Events(form, journals), Contender.WORKERS);
    form.group(
        builder.setBolt("join", new AdTopology.Join(form), job.tasks()), "events", Form.Key.AD);
    form.group(builder.setBolt("users", new Users(form), job.tasks()), "join", Form.Key.USER);
    form.group(
        builder.setBolt("pages", new Pages(form, job.trouble()), job.tasks()),
        "users",
        Form.Key.PAGE);
    return builder.createTopology();
  }

  private static final class Users extends BaseBasicBolt {
    private static final long serialVersionUID = 1;
    private final Form form;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    Users(Form form) {
      this.form = form;
    }

    @Override
    public void execute(Tuple joined, BasicOutputCollector collector) {
      total += form.digest(joined);
      collector.emit(joined.getValues());
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      form.declare(Form.Hop.JOINED, declarer);
    }
  }

  @SuppressWarnings("NullAway.Init") // Storm calls prepare first.
  private static final class Pages extends BaseRichBolt {
    private static final long serialVersionUID = 1;
    private final Form form;
    private final Job.Trouble trouble;
    private transient OutputCollector collector;
    private transient LateAcks lateAcks;
    private long count;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    Pages(Form form, Job.Trouble trouble) {
      this.form = form;
      this.trouble = trouble;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
      if (trouble == Job.Trouble.HOLDING) {
        lateAcks = LateAcks.start(out);
      }
    }

    @Override
    public void execute(Tuple joined) {
      total += form.digest(joined);
      count++;
      if (trouble == Job.Trouble.FAILING && count % FAILS_ONE_IN == 0) {
        collector.fail(joined);
      } else if (trouble == Job.Trouble.HOLDING && count % HOLDS_ONE_IN == 0) {
        lateAcks.hold(joined);
      } else {
        collector.ack(joined);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
