package dev.tuplesmith.cluster.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TestCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Storm's guarantees, with batches from a real KafkaSpout on two real workers. */
class BatchedKafkaIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static final int ORDERS = 5000;

  private final Journal stored = Journal.in(cluster.sandbox().folder(), "stored");
  private final Journal committed = Journal.in(cluster.sandbox().folder(), "committed");

  @Test
  void nothingIsLostToABadRecordAStuckOneOrAKilledWorker() throws IOException {
    start();
    await("all before the stuck order is committed", () -> lastCommit() >= OrdersTopology.STUCK);
    await("orders after it are stored", () -> storedOrders().contains(ORDERS - 1L));

    assertThat(committed.read()).allMatch(commit -> commit.number(0) <= OrdersTopology.STUCK);
    assertThat(storedOrders()).containsAll(allUpTo(OrdersTopology.STUCK));
    assertThat(stored.read().stream().map(entry -> entry.text(1)).distinct())
        .as("trees")
        .hasSizeLessThan(ORDERS / 2);

    long holder = stored.read().get(0).pid();
    cluster.storm().workers().stream()
        .filter(worker -> worker.pid() == holder)
        .forEach(ProcessHandle::destroyForcibly);
    Journal.in(cluster.sandbox().folder(), "released").write("now");
    await("all is committed", () -> lastCommit() == ORDERS);

    assertThat(storedOrders()).isEqualTo(allUpTo(ORDERS));
    assertThat(stored.read().stream().map(Journal.Entry::pid).distinct()).hasSize(2);
  }

  private void start() throws IOException {
    Sandbox sandbox = cluster.sandbox();
    String broker = Broker.start(sandbox);
    sandbox.start(
        "client",
        TestCluster.java(
            sandbox,
            OffsetsCommand.class.getName(),
            broker,
            String.valueOf(ORDERS),
            committed.file()));
    Path jar =
        TestCluster.topologies()
            .addTuplesmith()
            .addOriginsOf(KafkaSpout.class, KafkaConsumer.class)
            .write(cluster.path("orders.jar"));
    sandbox.awaitOutput("client", TopicCommand.SENT);
    cluster.storm().submit(jar, OrdersTopology.class.getName(), broker);
  }

  private static void await(String expectation, BooleanSupplier condition) {
    cluster.storm().await(OrdersTopology.NAME, expectation, condition);
  }

  private long lastCommit() {
    return committed.read().stream().mapToLong(commit -> commit.number(0)).max().orElse(0);
  }

  private Set<Long> storedOrders() {
    return stored.read().stream().map(entry -> entry.number(0)).collect(Collectors.toSet());
  }

  /** All but the one that always fails. */
  private static Set<Long> allUpTo(long end) {
    return LongStream.range(0, end)
        .filter(offset -> offset != OrdersTopology.BAD)
        .boxed()
        .collect(Collectors.toSet());
  }
}
