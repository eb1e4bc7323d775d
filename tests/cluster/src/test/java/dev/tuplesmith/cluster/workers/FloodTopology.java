package dev.tuplesmith.cluster.workers;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.OtherWorkerGrouping;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.topology.Batching;
import java.time.Duration;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;

/** A spout that gives no ids, before a slow bolt in the other worker. Both note their counts. */
final class FloodTopology {
  static final String NAME = "flood";
  static final String EMITTED = "emitted";
  static final String EXECUTED = "executed";
  static final int VALUES = 300_000;
  static final int QUEUE = 1024;

  private static final int BATCH = 500;

  /** The bolt needs as long for these as the spout would for all. */
  private static final int SLOW_VALUES = 3000;

  private FloodTopology() {}

  /** The argument is the journal. */
  public static void main(String[] args) throws Exception {
    Journal counts = new Journal(args[0]);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("flood", new Flood(counts));
    builder.setBolt("slow", new Slow(counts), 2).customGrouping("flood", new OtherWorkerGrouping());
    Config conf = Topologies.config(2);
    conf.put(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE, QUEUE);
    Batching batching = Batching.of(BATCH, Duration.ofMillis(5));
    StormSubmitter.submitTopology(NAME, conf, batching.apply(builder.createTopology(), conf));
  }

  private static final class Flood extends BaseRichSpout {
    private final Journal counts;
    private transient SpoutOutputCollector collector;
    private int emitted;

    Flood(Journal counts) {
      this.counts = counts;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      collector = out;
    }

    @Override
    public void nextTuple() {
      if (emitted < VALUES) {
        for (int i = 0; i < BATCH; i++) {
          collector.emit(new Values(emitted++));
        }
        counts.write(EMITTED, emitted);
        // This bounds what it emits while word of a full queue is on its way.
        Utils.sleep(10);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("number"));
    }
  }

  private static final class Slow extends BaseBasicBolt {
    private final Journal counts;
    private int executed;

    Slow(Journal counts) {
      this.counts = counts;
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      if (tuple.getInteger(0) != executed) {
        throw new IllegalStateException("Expected " + executed + ", but got " + tuple);
      }
      if (++executed <= SLOW_VALUES) {
        Utils.sleep(2);
      }
      if (executed % BATCH == 0) {
        counts.write(EXECUTED, executed);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
