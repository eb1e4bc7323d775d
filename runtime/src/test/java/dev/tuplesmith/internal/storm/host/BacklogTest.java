package dev.tuplesmith.internal.storm.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.policy.WaitStrategyPark;
import org.apache.storm.tuple.AddressedTuple;
import org.apache.storm.utils.JCQueue;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private final JCQueue queue =
      new JCQueue(
          "queue",
          "queue",
          128,
          0,
          1,
          new WaitStrategyPark(),
          "topology",
          "bolt",
          List.of(),
          0,
          new StormMetricRegistry());
  private final Backlog backlog = new Backlog(queue, 128, new AddressedTuple(1, null));

  @Test
  void aQueueThatIsFullOfValuesOverflows() {
    backlog.arrive(100);
    queue.tryPublish("a batch");
    assertThat(queue.isEmptyOverflow()).isTrue();

    backlog.arrive(100);
    backlog.arrive(100);

    assertThat(queue.getOverflowCount()).isOne();
  }

  @Test
  void batchesThatStormDroppedStopNoSenderForGood() {
    backlog.arrive(1000);

    assertThat(backlog.isFull()).isFalse();
  }
}
