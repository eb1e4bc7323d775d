package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.OtherWorkerGrouping;
import java.util.List;
import java.util.Random;
import org.apache.storm.generated.StormTopology;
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
  private AdTopology() {}

  static StormTopology of(Form form, Journals journals) {
    return of(new Events(form, journals), new Join(form), new Digest(form));
  }

  static StormTopology of(LoadSpout events, BaseBasicBolt join, BaseBasicBolt digest) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("events", events, Contender.WORKERS);
    builder
        .setBolt("join", join, Contender.WORKERS)
        .customGrouping("events", new OtherWorkerGrouping());
    builder
        .setBolt("digest", digest, Contender.WORKERS)
        .customGrouping("join", new OtherWorkerGrouping());
    return builder.createTopology();
  }

  @SuppressWarnings("NullAway.Init") // Storm calls open first.
  static final class Events extends LoadSpout {
    private static final long serialVersionUID = 1;
    private final Form form;
    private transient AdRows rows;

    Events(Form form, Journals journals) {
      super(journals, 1);
      this.form = form;
    }

    @Override
    void prepare(Random random) {
      rows = new AdRows(random);
    }

    @Override
    List<Object> message(long number) {
      return form.event(rows.get(number));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      form.declare(Form.Hop.EVENT, declarer);
    }
  }

  static final class Join extends BaseBasicBolt {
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
      form.declare(Form.Hop.JOINED, declarer);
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
