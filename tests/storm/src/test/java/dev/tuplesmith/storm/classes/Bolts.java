package dev.tuplesmith.storm.classes;

import static dev.tuplesmith.storm.classes.Fetches.STREAM;

import dev.tuplesmith.topology.Timestamps;
import java.util.List;
import java.util.Map;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Duration;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.windowing.TupleWindow;

/** Bolts that hold fetches for a while, and then emit them. */
final class Bolts {
  private Bolts() {}

  /** Keeps each host's last fetch in its state, and emits it when the next comes. */
  static final class Previous extends BaseStatefulBolt<KeyValueState<String, List<Object>>> {
    private static final long serialVersionUID = 1;

    private transient OutputCollector out;
    private transient KeyValueState<String, List<Object>> last;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, List<Object>> state) {
      last = state;
    }

    @Override
    public void execute(Tuple input) {
      Fetch fetch = FetchTuple.from(input);
      List<Object> kept = last.get(fetch.host().name());
      if (kept != null) {
        STREAM.emit(out, input, FetchTuple.SCHEMA.from(kept));
      }
      last.put(fetch.host().name(), FetchTuple.values(fetch));
      out.ack(input);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      FetchTuple.SCHEMA.reads(declarer);
      STREAM.declare(declarer);
    }
  }

  /** Emits all fetches of each ten seconds of event time. */
  static BaseStatefulWindowedBolt<KeyValueState<String, Long>> window() {
    return new Window()
        .withTumblingWindow(Duration.seconds(10))
        .withTimestampExtractor(Timestamps.of(FetchTuple.Keys.TIME));
  }

  private static final class Window extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private static final long serialVersionUID = 1;

    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {
      window.get().forEach(input -> STREAM.emit(out, input, FetchTuple.from(input)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      FetchTuple.SCHEMA.reads(declarer);
      STREAM.declare(declarer);
    }
  }
}
