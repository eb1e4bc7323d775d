package dev.tuplesmith.cluster.kafka;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.cluster.kafka.OrdersTopology.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Storm's guarantees, with batches from a real KafkaSpout, while records keep coming. */
class BatchedKafkaIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private final Journal events = Journal.in(cluster.sandbox().folder(), "events");

  @Test
  void nothingIsLostWhenEachWorkerIsKilledAndTheTopologyIsRebalanced() throws IOException {
    start();
    catchUpOn(2);

    for (ProcessHandle worker : cluster.storm().workers()) {
      worker.destroyForcibly();
      await("the worker has ended", () -> !Sandbox.isRunning(worker));
      catchUpOn(2);
    }
    cluster.storm().rebalance(OrdersTopology.NAME, 3, OrdersTopology.STORE, 3);
    catchUpOn(3);

    assertThatEachAckAndCommitFollowsTheWork();
    assertThat(entriesOf(OrderEvent.FAILED).map(entry -> entry.number(2)))
        .as("orders that a bolt failed")
        .anyMatch(offset -> offset % OrdersTopology.FAILS_ONE_IN == 0)
        .as("orders that went down with a worker")
        .anyMatch(offset -> offset % OrdersTopology.FAILS_ONE_IN != 0);
  }

  private void start() throws IOException {
    Sandbox sandbox = cluster.sandbox();
    String broker = Broker.start(sandbox);
    sandbox.start(
        "client", TestCluster.java(sandbox, OffsetsCommand.class.getName(), broker, events.file()));
    Path jar =
        TestCluster.topologies()
            .addTuplesmith()
            .addOriginsOf(KafkaSpout.class, KafkaConsumer.class)
            .write(cluster.path("orders.jar"));
    sandbox.awaitOutput("client", OffsetsCommand.READY);
    cluster.storm().submit(jar, OrdersTopology.class.getName(), broker, events.file());
  }

  /** Waits until this many workers store, and until all that was sent by then is committed. */
  private void catchUpOn(int workers) {
    await(
        workers + " workers store orders",
        () -> {
          List<Long> running = cluster.storm().workers().stream().map(ProcessHandle::pid).toList();
          Set<Long> storing = entriesOf(OrderEvent.STORED).map(Journal.Entry::pid).collect(toSet());
          return running.size() == workers && storing.containsAll(running);
        });
    Map<Long, Long> sent = latestOffsetsOf(OrderEvent.SENT);
    await(
        "all up to " + sent + " is committed",
        () -> {
          Map<Long, Long> committed = latestOffsetsOf(OrderEvent.COMMITTED);
          return sent.keySet().stream().allMatch(p -> committed.getOrDefault(p, 0L) > sent.get(p));
        });
  }

  private void assertThatEachAckAndCommitFollowsTheWork() {
    Set<Item> stored = new HashSet<>();
    long[] checked = new long[OrdersTopology.PARTITIONS];
    for (Journal.Entry entry : events.read()) {
      int partition = (int) entry.number(1);
      long offset = entry.number(2);
      switch (OrderEvent.of(entry)) {
        case STORED -> stored.add(new Item(partition, offset, (int) entry.number(3)));
        case ACKED -> assertThat(unstored(stored, partition, offset)).as("acked").isEmpty();
        case COMMITTED -> {
          for (; checked[partition] < offset; checked[partition]++) {
            assertThat(unstored(stored, partition, checked[partition])).as("committed").isEmpty();
          }
        }
        case SENT, FAILED -> {}
      }
    }
    assertThat(checked).as("orders committed in each partition").doesNotContain(0);
  }

  private static List<Item> unstored(Set<Item> stored, int partition, long offset) {
    return IntStream.range(0, OrdersTopology.ITEMS_IN_AN_ORDER)
        .mapToObj(index -> new Item(partition, offset, index))
        .filter(item -> !stored.contains(item))
        .toList();
  }

  /** By partition. */
  private Map<Long, Long> latestOffsetsOf(OrderEvent event) {
    return entriesOf(event)
        .collect(toMap(entry -> entry.number(1), entry -> entry.number(2), Math::max));
  }

  private Stream<Journal.Entry> entriesOf(OrderEvent event) {
    return events.read().stream().filter(entry -> OrderEvent.of(entry) == event);
  }

  private static void await(String expectation, BooleanSupplier condition) {
    cluster.storm().await(OrdersTopology.NAME, expectation, condition);
  }
}
