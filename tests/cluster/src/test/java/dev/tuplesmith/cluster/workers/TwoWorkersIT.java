package dev.tuplesmith.cluster.workers;

import static dev.tuplesmith.cluster.workers.PaymentSpout.PAYMENTS;
import static dev.tuplesmith.cluster.workers.PaymentTopology.GROUPINGS;
import static dev.tuplesmith.cluster.workers.PaymentTopology.HANGING;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.cluster.workers.Recorder.Arrival;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TwoWorkersIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static final Set<Long> ALL_IDS = LongStream.range(0, PAYMENTS).boxed().collect(toSet());
  private static Path jar;

  @BeforeAll
  static void sendPaymentsThroughEachGrouping() throws IOException {
    jar = TestCluster.topologies().addTuplesmith().write(cluster.path("payments.jar"));
    submit(GROUPINGS);
    awaitAllAcked(GROUPINGS);
    cluster.storm().kill(GROUPINGS.name());
  }

  @Test
  void typedFramesCrossWorkersWithNothingRegistered() {
    List<Arrival> arrivals = Recorder.arrivals(journal(GROUPINGS, "remote"));

    assertEveryPaymentCrossed(arrivals);
    assertThat(distinct(arrivals, Arrival::pid)).hasSize(2);
  }

  @Test
  void anEnumKeyFromTwoJvmsReachesOneTask() {
    List<Arrival> arrivals = Recorder.arrivals(journal(GROUPINGS, "by-key"));

    assertThat(byMethod(arrivals, Arrival::senderPid))
        .hasSize(Payment.Method.values().length)
        .allSatisfy((method, senders) -> assertThat(senders).as(method).hasSize(2));
    assertThat(byMethod(arrivals, Arrival::task))
        .allSatisfy((method, tasks) -> assertThat(tasks).as(method).hasSize(1));
    assertThat(distinct(arrivals, Arrival::task)).hasSizeGreaterThan(1);
  }

  @Test
  void stormsOwnFieldsGroupingSplitsThatKey() {
    List<Arrival> arrivals = Recorder.arrivals(journal(GROUPINGS, "by-fields"));

    assertThat(byMethod(arrivals, Arrival::task).values()).anyMatch(tasks -> tasks.size() > 1);
  }

  @Test
  void aWorkerKilledMidRunLosesNoMessage() throws IOException {
    Journal hung = journal(HANGING, "hung");
    submit(HANGING);
    cluster.sandbox().await("a task hangs halfway", () -> !hung.read().isEmpty());
    long victim = hung.read().get(0).pid();
    assertThat(PaymentSpout.ids(journal(HANGING, "remote"))).hasSizeBetween(1, PAYMENTS - 1);

    assertThat(cluster.storm().workers())
        .filteredOn(worker -> worker.pid() == victim)
        .singleElement()
        .matches(ProcessHandle::destroyForcibly);
    awaitAllAcked(HANGING);

    List<Arrival> arrivals = Recorder.arrivals(journal(HANGING, "remote"));
    assertEveryPaymentCrossed(arrivals);
    assertThat(PaymentSpout.ids(journal(HANGING, "failed"))).contains(PaymentTopology.HANGS_AT);
    assertThat(distinct(arrivals, Arrival::pid)).as("two workers and a replacement").hasSize(3);
  }

  private static void assertEveryPaymentCrossed(List<Arrival> arrivals) {
    assertThat(distinct(arrivals, Arrival::id)).isEqualTo(ALL_IDS);
    assertThat(arrivals)
        .allMatch(arrival -> arrival.pid() != arrival.senderPid(), "came from another JVM")
        .allMatch(Arrival::typed, "came as a typed frame")
        .allMatch(Arrival::intact, "equals what was sent");
  }

  private static void submit(PaymentTopology topology) throws IOException {
    cluster.storm().submit(jar, PaymentTopology.class.getName(), topology.name());
  }

  private static void awaitAllAcked(PaymentTopology topology) {
    Journal acked = journal(topology, "acked");
    cluster
        .sandbox()
        .await("all payments are acked", () -> PaymentSpout.ids(acked).equals(ALL_IDS));
  }

  private static Journal journal(PaymentTopology topology, String name) {
    return topology.journal(cluster.sandbox().folder(), name);
  }

  private static Set<Long> distinct(List<Arrival> arrivals, Function<Arrival, Long> part) {
    return arrivals.stream().map(part).collect(toSet());
  }

  private static Map<String, Set<Long>> byMethod(
      List<Arrival> arrivals, Function<Arrival, Long> part) {
    return arrivals.stream().collect(groupingBy(Arrival::method, mapping(part, toSet())));
  }
}
