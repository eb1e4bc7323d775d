package dev.tuplesmith.internal.storm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.policy.WaitStrategyPark;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.JCQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One call can send several tuples, and Storm's flush moves only those that have room. */
@Timeout(60)
class ThreadSafeCollectorTest {
  private static final int CAPACITY = 16;
  private static final List<Integer> THREE = List.of(1, 2, 3);

  private final JCQueue queue =
      new JCQueue(
          "queue",
          "queue",
          CAPACITY,
          0,
          CAPACITY / 2,
          new WaitStrategyPark(1),
          "topology",
          "bolt",
          List.of(),
          0,
          new StormMetricRegistry());

  /** Publishes as a worker does, one tuple for each task or tree. */
  private final class IntoQueue extends OutputCollector {
    IntoQueue() {
      super(null);
    }

    @Override
    public List<Integer> emit(String stream, Collection<Tuple> anchors, List<Object> values) {
      THREE.forEach(queue::tryPublish);
      return THREE;
    }

    @Override
    public void ack(Tuple input) {
      input.getMessageId().getAnchors().forEach(queue::tryPublish);
    }

    @Override
    public void flush() {
      try {
        queue.flush();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Test
  void anEmitReachesEveryTaskThroughANearlyFullQueue() {
    assertThat(arrivals(out -> out.emit(new Values("a")))).containsExactly(1, 2, 3);
  }

  @Test
  void anAckReachesEveryTreeThroughANearlyFullQueue() {
    MessageId trees = MessageId.makeId(Map.of(1L, 0L, 2L, 0L, 3L, 0L));
    var context =
        new GeneralTopologyContext(
            null,
            Map.of(),
            Map.of(1, "source"),
            Map.of(),
            Map.of("source", Map.of("default", new Fields())),
            "topology");
    Tuple input = new TupleImpl(context, new Values(), "source", 1, "default", trees);

    assertThat(arrivals(out -> out.ack(input))).containsExactlyInAnyOrder(1L, 2L, 3L);
  }

  /** Makes the call on another thread, while the queue has room for one tuple. */
  private List<Object> arrivals(Consumer<OutputCollector> call) {
    OutputCollector out =
        new ThreadSafeCollector(
            new IntoQueue(), Map.of(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, CAPACITY / 2));
    while (queue.size() < CAPACITY - 1) {
      queue.tryPublishDirect("earlier");
    }
    CompletableFuture<Void> sent =
        CompletableFuture.runAsync(() -> call.accept(out), task -> new Thread(task).start());
    while (queue.size() < CAPACITY && !sent.isDone()) {
      Thread.onSpinWait();
    }

    List<Object> arrived = new ArrayList<>();
    JCQueue.Consumer reader =
        new JCQueue.Consumer() {
          @Override
          public void accept(Object tuple) {
            arrived.add(tuple);
          }

          @Override
          public void flush() {}
        };
    while (!sent.isDone() || queue.size() > 0) {
      queue.consume(reader);
    }
    sent.join();
    return arrived.subList(CAPACITY - 1, arrived.size());
  }
}
