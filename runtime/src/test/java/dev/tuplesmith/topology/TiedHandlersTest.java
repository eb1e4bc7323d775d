package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.Declaring;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.internal.storm.Tasks;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

/** Where handlers tie, {@code prepare} asks the sources for their schemas. */
class TiedHandlersTest {
  private static final AtomicInteger COPIES = new AtomicInteger();

  @StreamSchema
  record Term(String word) {}

  private static final class Tied extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(WordTuple.SCHEMA, word -> {});
      bolt.on(TiedHandlersTest_TermTuple.SCHEMA, term -> {});
    }
  }

  private static final class FiftyStreams implements Declaring.Declaration {
    private static final long serialVersionUID = 1;

    @Override
    public void declare(OutputFieldsDeclarer declarer) {
      IntStream.range(0, 50).forEach(i -> WordTuple.SCHEMA.stream("s" + i).declare(declarer));
    }

    private Object readResolve() {
      COPIES.incrementAndGet();
      return this;
    }
  }

  @Test
  void eachSourceIsAskedOnceHoweverManyOfItsStreamsTie() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", Declaring.spout(new FiftyStreams()));
    BoltDeclarer inputs = builder.setBolt("tied", new Tied());
    IntStream.range(0, 50).forEach(i -> inputs.shuffleGrouping("source", "s" + i));
    GeneralTopologyContext context = GeneralTopologyContext.of(builder.createTopology(), Map.of());
    int task = context.getComponentTasks("tied").get(0);

    new Tied()
        .prepare(
            context.getConf(),
            Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool()),
            new OutputCollector(null));

    assertThat(COPIES).hasValue(1);
  }
}
