package dev.tuplesmith.cluster.throughput;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** The ad topology as people batch it by hand: a tuple holds a list of rows, read by position. */
final class HandBatchedAds {
  private HandBatchedAds() {}

  static StormTopology of(int size, Journals journals) {
    return AdTopology.of(new Events(size, journals), new Join(), new Digest());
  }

  static List<Object> join(List<?> event) {
    String adId = (String) event.get(2);
    return new Values(
        event.get(0),
        event.get(1),
        adId,
        event.get(3),
        event.get(4),
        event.get(5),
        event.get(6),
        AdRows.campaignOf(adId));
  }

  static long digest(List<?> joined) {
    long digest = (Long) joined.get(7);
    for (int i = 0; i < 7; i++) {
      digest += ((String) joined.get(i)).length();
    }
    return digest;
  }

  @SuppressWarnings("NullAway.Init") // Storm calls open first.
  private static final class Events extends LoadSpout {
    private static final long serialVersionUID = 1;
    private final int size;
    private final Form form = new UntypedForm();
    private transient AdRows rows;

    Events(int size, Journals journals) {
      super(journals, size);
      this.size = size;
    }

    @Override
    void prepare(Random random) {
      rows = new AdRows(random);
    }

    @Override
    List<Object> message(long number) {
      List<List<Object>> batch = new ArrayList<>(size);
      for (int i = 0; i < size; i++) {
        batch.add(form.event(rows.get(number * size + i)));
      }
      return new Values(batch);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("events"));
    }
  }

  private static final class Join extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      List<?> events = (List<?>) tuple.getValue(0);
      List<List<Object>> joined = new ArrayList<>(events.size());
      for (Object event : events) {
        joined.add(join((List<?>) event));
      }
      collector.emit(new Values(joined));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("joined"));
    }
  }

  private static final class Digest extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      for (Object joined : (List<?>) tuple.getValue(0)) {
        total += digest((List<?>) joined);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
