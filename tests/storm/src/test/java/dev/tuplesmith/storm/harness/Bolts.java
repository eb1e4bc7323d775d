package dev.tuplesmith.storm.harness;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.storm.fixtures.Sale;
import dev.tuplesmith.storm.fixtures.SaleTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;

/** Bolts that read sales, and whose results do not depend on timing. */
final class Bolts {
  static final Fields RESULT = new Fields("result");

  private Bolts() {}

  /** Emits the sum of each window, or else each of its amounts. */
  static final class Window extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private final boolean sums;
    private transient OutputCollector out;

    Window(boolean sums) {
      this.sums = sums;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {
      List<Long> cents = new ArrayList<>();
      (isPersistent() ? window.getIter() : window.get().iterator())
          .forEachRemaining(tuple -> cents.add(SaleTuple.from(tuple).cents()));
      (sums ? List.of(cents.stream().reduce(0L, Long::sum)) : cents)
          .forEach(result -> out.emit(new Values(result)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(RESULT);
    }
  }

  static final class TotalByShop extends BaseStatefulBolt<KeyValueState<String, Long>> {
    private transient OutputCollector out;
    private transient KeyValueState<String, Long> totals;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {
      totals = state;
    }

    @Override
    public void execute(Tuple input) {
      Sale sale = SaleTuple.from(input);
      totals.put(sale.shop(), totals.get(sale.shop(), 0L) + sale.cents());
      out.emit(input, new Values(totals.get(sale.shop())));
      out.ack(input);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(RESULT);
    }
  }

  /** Halves an amount by sending it to itself, until it is 1. */
  static final class Halver extends BaseBasicBolt {
    static final TypedStream<Sale> AGAIN = SaleTuple.SCHEMA.stream("again");

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      Sale sale = SaleTuple.from(input);
      if (sale.cents() > 1) {
        AGAIN.emit(out, new Sale(sale.shop(), sale.time() + 1, sale.cents() / 2));
      } else {
        out.emit(new Values(sale.time()));
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(RESULT);
      AGAIN.declare(declarer);
    }
  }

  /** Holds its inputs until a tick. */
  static final class OnTick extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> out = bolt.outlet(SaleTuple.SCHEMA.stream());
      List<Tuple> held = new ArrayList<>();
      bolt.onManual(SaleTuple.SCHEMA, (sale, tuple) -> held.add(tuple));
      bolt.onTick(
          Duration.ofSeconds(1),
          () -> {
            held.forEach(tuple -> out.emitAnchored(tuple, SaleTuple.from(tuple)));
            held.forEach(bolt.collector()::ack);
            held.clear();
          });
    }
  }

  static final class Forgetful extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> out = bolt.outlet(SaleTuple.SCHEMA.stream());
      bolt.onManual(SaleTuple.SCHEMA, (sale, tuple) -> out.emitAnchored(tuple, sale));
    }
  }

  /** Emits each sale's shop with the id of the task that got it. */
  static final class WhoGotIt extends BaseBasicBolt {
    private int task;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
      task = context.getThisTaskId();
    }

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      out.emit(new Values(SaleTuple.from(input).shop() + " at " + task));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(RESULT);
    }
  }
}
