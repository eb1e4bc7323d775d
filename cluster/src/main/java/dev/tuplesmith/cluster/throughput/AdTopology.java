package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.OtherWorkerGrouping;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.thrift.TException;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/**
 * Events, joined to their campaigns, then read in full. Each worker has a task of each component
 * and an acker, and both hops of every tuple go to the other worker.
 */
final class AdTopology {
  static final int WORKERS = 2;

  private static final int MAX_PENDING = 5000;
  private static final int BATCH_SIZE = 100;

  private AdTopology() {}

  /** The arguments are the topology's name and the file of its journal. */
  static void submit(Form form, String[] args) throws TException {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("events", new AdSpout(form, new Journal(args[1])), WORKERS);
    builder
        .setBolt("join", new Join(form), WORKERS)
        .customGrouping("events", new OtherWorkerGrouping());
    builder
        .setBolt("digest", new Digest(form), WORKERS)
        .customGrouping("join", new OtherWorkerGrouping());

    Config conf = new Config();
    conf.setNumWorkers(WORKERS);
    conf.setMessageTimeoutSecs(120);
    conf.setMaxSpoutPending(MAX_PENDING);
    // Storm's advice for throughput; by default it hands tuples between threads one at a time.
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, BATCH_SIZE);
    conf.put(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, BATCH_SIZE);
    // Where busy threads outnumber cores, a JIT in the background is still at work minutes later.
    conf.put(Config.TOPOLOGY_WORKER_CHILDOPTS, "-Xbatch");
    StormSubmitter.submitTopology(args[0], conf, builder.createTopology());
  }

  private static final class Join extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    private final Form form;

    Join(Form form) {
      this.form = form;
    }

    @Override
    public void execute(Tuple event, BasicOutputCollector collector) {
      collector.emit(form.join(event));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(form.joinedFields());
    }
  }

  private static final class Digest extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    private final Form form;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    Digest(Form form) {
      this.form = form;
    }

    @Override
    public void execute(Tuple joined, BasicOutputCollector collector) {
      total += form.digest(joined);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
