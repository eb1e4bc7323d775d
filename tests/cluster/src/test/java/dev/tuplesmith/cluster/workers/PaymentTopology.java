package dev.tuplesmith.cluster.workers;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.OtherWorkerGrouping;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.topology.Groupings;
import java.nio.file.Path;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/**
 * A spout in each of two workers, and bolts that record what reaches them. Nothing is registered.
 */
public enum PaymentTopology {
  /** The same stream under three groupings. */
  GROUPINGS {
    @Override
    void addBolts(TopologyBuilder builder, Config conf, Path folder) {
      builder
          .setBolt("remote", new Recorder(journal(folder, "remote")), 2)
          .customGrouping(SPOUT, new OtherWorkerGrouping());
      builder
          .setBolt("by-key", new Recorder(journal(folder, "by-key")), 4)
          .customGrouping(SPOUT, Groupings.byKey(PaymentTuple.Keys.METHOD));
      builder
          .setBolt("by-fields", new Recorder(journal(folder, "by-fields")), 4)
          .fieldsGrouping(SPOUT, new Fields("method"));
    }
  },

  /** One task hangs halfway, with payments in its queue, until its worker is killed. */
  HANGING {
    @Override
    void addBolts(TopologyBuilder builder, Config conf, Path folder) {
      conf.setMessageTimeoutSecs(10);
      conf.setMaxSpoutPending(100);
      builder
          .setBolt("remote", new HangsOnce(journal(folder, "remote"), journal(folder, "hung")), 2)
          .customGrouping(SPOUT, new OtherWorkerGrouping());
    }
  };

  static final long HANGS_AT = PaymentSpout.PAYMENTS / 2;
  private static final String SPOUT = "payments";

  abstract void addBolts(TopologyBuilder builder, Config conf, Path folder);

  Journal journal(Path folder, String name) {
    return Journal.in(folder, this + "-" + name);
  }

  /** Submits the topology of the given name, with its journals in the working folder. */
  public static void main(String[] args) throws Exception {
    PaymentTopology topology = valueOf(args[0]);
    Path folder = Path.of("");
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout(
        SPOUT,
        new PaymentSpout(topology.journal(folder, "acked"), topology.journal(folder, "failed")),
        PaymentSpout.TASKS);
    Config conf = Topologies.config(2);
    topology.addBolts(builder, conf, folder);
    StormSubmitter.submitTopology(topology.name(), conf, builder.createTopology());
  }

  private static final class HangsOnce extends Recorder {
    private final Journal hung;

    HangsOnce(Journal arrivals, Journal hung) {
      super(arrivals);
      this.hung = hung;
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      if (PaymentTuple.from(tuple).id() == HANGS_AT && hung.read().isEmpty()) {
        hung.write(HANGS_AT);
        Utils.sleep(Long.MAX_VALUE);
      }
      super.execute(tuple, collector);
    }
  }
}
