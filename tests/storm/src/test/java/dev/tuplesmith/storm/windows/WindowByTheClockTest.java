package dev.tuplesmith.storm.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.testing.TestTuples;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.junit.jupiter.api.Test;

/** Storm's timer races with the tuples that are being added, and passes over some. */
class WindowByTheClockTest {
  private static final int EVENTS = 50_000;

  private static final class Quick extends TypedWindowedBolt<Event> {
    private static final long serialVersionUID = 1;
    private final transient Set<Event> seen = ConcurrentHashMap.newKeySet();

    Quick() {
      super(EventTuple.SCHEMA);
    }

    @Override
    protected void define(WindowDefinition<Event> bolt) {
      bolt.tumbling(Duration.ofMillis(1));
      bolt.onWindow(window -> seen.addAll(window.get()));
    }
  }

  @Test
  void aTupleIsAckedOnlyIfItWasInAWindow() throws InterruptedException {
    Quick bolt = new Quick();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt("window", new Quick());
    GeneralTopologyContext context = GeneralTopologyContext.of(builder.createTopology(), Map.of());
    int task = context.getComponentTasks("window").get(0);
    Set<Event> acked = ConcurrentHashMap.newKeySet();
    CountDownLatch settled = new CountDownLatch(EVENTS);
    bolt.prepare(
        Tasks.confOf(context, "window"),
        Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool()),
        new OutputCollector(null) {
          @Override
          public void ack(Tuple input) {
            acked.add(EventTuple.from(input));
            settled.countDown();
          }

          @Override
          public void fail(Tuple input) {
            settled.countDown();
          }
        });
    Tuple like = TestTuples.of(EventTuple.SCHEMA, new Event(0, 0, 0));
    try {
      for (int id = 0; id < EVENTS; id++) {
        bolt.execute(
            new TupleImpl(
                like.getContext(),
                EventTuple.values(new Event(id, 0, 0)),
                like.getSourceComponent(),
                like.getSourceTask(),
                like.getSourceStreamId()));
      }
      assertThat(settled.await(90, TimeUnit.SECONDS)).isTrue();
    } finally {
      bolt.cleanup();
    }
    assertThat(acked).isNotEmpty().allMatch(bolt.seen::contains);
  }
}
