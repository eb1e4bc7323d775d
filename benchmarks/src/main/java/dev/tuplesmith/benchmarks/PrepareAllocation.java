package dev.tuplesmith.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;

/**
 * How the allocation of a typed bolt's {@code prepare} grows from 100 inputs to 1,000. Its handlers
 * tie on every input, which is the costly case: each source must be asked for its schema.
 */
final class PrepareAllocation {
  static final String NAME = "prepare allocation";

  @StreamSchema
  record Word(String word) {}

  @StreamSchema
  record Term(String word) {}

  private static final class Words extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      spout.outlet(PrepareAllocation_WordTuple.SCHEMA.stream());
    }
  }

  private static final class Tied extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(PrepareAllocation_WordTuple.SCHEMA, word -> {});
      bolt.on(PrepareAllocation_TermTuple.SCHEMA, term -> {});
    }
  }

  private PrepareAllocation() {}

  static void addTo(Table table, int rounds) {
    TopologyContext few = taskWithInputs(100);
    TopologyContext many = taskWithInputs(1000);
    kilobytes(many);
    List<Double> fewKilobytes = new ArrayList<>();
    List<Double> manyKilobytes = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      fewKilobytes.add(kilobytes(few));
      manyKilobytes.add(kilobytes(many));
    }
    Rounds small = new Rounds(fewKilobytes);
    Rounds large = new Rounds(manyKilobytes);
    table.add(
        NAME,
        "1,000 inputs over 100",
        large.over(small).asRatio(),
        small.inUnit("kB"),
        large.inUnit("kB"));
  }

  private static TopologyContext taskWithInputs(int count) {
    TopologyBuilder builder = new TopologyBuilder();
    BoltDeclarer inputs = builder.setBolt("tied", new Tied());
    for (int i = 0; i < count; i++) {
      builder.setSpout("source" + i, new Words());
      inputs.shuffleGrouping("source" + i);
    }
    GeneralTopologyContext context = GeneralTopologyContext.of(builder.createTopology(), Map.of());
    int task = context.getComponentTasks("tied").get(0);
    return Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool());
  }

  private static double kilobytes(TopologyContext task) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    new Tied().prepare(task.getConf(), task, new OutputCollector(null));
    return (threads.getCurrentThreadAllocatedBytes() - before) / 1e3;
  }
}
