package dev.tuplesmith.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedSpout;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToDoubleFunction;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.utils.Utils;

/**
 * How the time and the memory of a keyed window by event time grow with its values and its keys.
 */
final class WindowGrowth {
  static final String NAME = "window growth";

  private static final int FEW = 2000;
  private static final int TASKS = 4;
  private static final int WINDOWS = 10;
  private static final int LENGTH_MILLIS = 1000;

  @StreamSchema
  record Click(int key, long time) {}

  private static final class Clicks extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      spout.outlet(WindowGrowth_ClickTuple.SCHEMA.stream());
    }
  }

  private static final class Count extends TypedWindowedBolt<Click> {
    private static final long serialVersionUID = 1;

    Count() {
      super(WindowGrowth_ClickTuple.SCHEMA);
    }

    @Override
    protected void define(WindowDefinition<Click> bolt) {
      Outlet<Click> out = bolt.outlet(WindowGrowth_ClickTuple.SCHEMA.stream());
      bolt.tumbling(Duration.ofMillis(LENGTH_MILLIS));
      bolt.eventTime(WindowGrowth_ClickTuple.Keys.TIME);
      bolt.onWindow(Click::key, (key, clicks) -> out.emit(new Click(key, clicks.get().size())));
    }
  }

  private static final class Anchors extends OutputCollector {
    long count;

    Anchors() {
      super(null);
    }

    @Override
    public List<Integer> emit(String stream, Collection<Tuple> anchors, List<Object> values) {
      count += anchors.size();
      return List.of();
    }

    @Override
    public void ack(Tuple input) {}
  }

  /** For one window. */
  private record Cost(double millis, double bytes) {}

  private WindowGrowth() {}

  static void addTo(Table table, int rounds) throws IOException, ClassNotFoundException {
    compare(table, "values", rounds, 100, 100);
    compare(table, "keys", rounds, FEW, 10 * FEW);
  }

  private static void compare(Table table, String what, int rounds, int fewKeys, int manyKeys)
      throws IOException, ClassNotFoundException {
    List<Cost> few = new ArrayList<>();
    List<Cost> many = new ArrayList<>();
    // The first rounds warm up.
    for (int round = -10; round < rounds; round++) {
      Cost small = run(FEW, fewKeys, 10 * WINDOWS);
      Cost large = run(10 * FEW, manyKeys, WINDOWS);
      if (round >= 0) {
        few.add(small);
        many.add(large);
      }
    }
    add(table, what + ", time", "ms", few, many, Cost::millis);
    add(table, what + ", memory allocated", "B", few, many, Cost::bytes);
  }

  private static void add(
      Table table,
      String shape,
      String unit,
      List<Cost> few,
      List<Cost> many,
      ToDoubleFunction<Cost> part) {
    Rounds small = new Rounds(few.stream().map(part::applyAsDouble).toList());
    Rounds large = new Rounds(many.stream().map(part::applyAsDouble).toList());
    table.add(NAME, shape, large.over(small).asRatio(), small.inUnit(unit), large.inUnit(unit));
  }

  private static Cost run(int values, int keys, int windows)
      throws IOException, ClassNotFoundException {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("clicks", new Clicks(), TASKS);
    builder.setBolt("count", new Count()).globalGrouping("clicks");
    GeneralTopologyContext context =
        GeneralTopologyContext.of(
            builder.createTopology(),
            Map.of(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, Integer.MAX_VALUE));
    List<Integer> sources = context.getComponentTasks("clicks");
    ObjectGraph copy = new ObjectGraph(Utils.javaSerialize(new Count()));
    Count bolt = (Count) copy.root();
    WindowedBoltExecutor executor = copy.outermost(WindowedBoltExecutor.class).orElseThrow();
    Anchors anchors = new Anchors();
    bolt.prepare(
        Tasks.confOf(context, "count"),
        Tasks.contextOf(
            context,
            context.getComponentTasks("count").get(0),
            new AtomicBoolean(),
            ForkJoinPool.commonPool()),
        anchors);

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = threads.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    for (long window = 0; window <= windows; window++) {
      // The last round only closes the window before it.
      for (int i = 0; i < (window < windows ? values : TASKS); i++) {
        Click click =
            new Click(i % keys, window * LENGTH_MILLIS + 1 + (long) i * LENGTH_MILLIS / values);
        bolt.execute(
            new TupleImpl(
                context,
                WindowGrowth_ClickTuple.values(click),
                "clicks",
                sources.get(i % TASKS),
                Utils.DEFAULT_STREAM_ID,
                MessageId.makeUnanchored()));
      }
      Windows.advanceWatermark(executor);
    }
    Cost cost =
        new Cost(
            (System.nanoTime() - start) / 1e6 / windows,
            (double) (threads.getCurrentThreadAllocatedBytes() - bytes) / windows);
    bolt.cleanup();
    if (anchors.count != (long) values * windows) {
      throw new IllegalStateException("The windows held " + anchors.count + " values");
    }
    return cost;
  }
}
