package dev.tuplesmith.storm.batch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.batch.RandomTopology.Event;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs seeded random topologies plain and batched, and compares the two. For a longer search, set
 * the property {@code batching.count}.
 */
class RandomBatchingTest {
  private final Config conf = new Config();

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("batching.count", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inTheHarnessWithTimeouts(long seed) throws InterruptedException {
    Random random = RandomTopology.dice(seed, "limits");
    conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    conf.setMessageTimeoutSecs(3);
    conf.setMaxSpoutPending(random.nextBoolean() ? 1000 : 8);
    conf.setNumAckers(random.nextInt(8) == 0 ? 0 : 1);
    Batching batching =
        Batching.of(1 + random.nextInt(16), Duration.ofMillis(5))
            .maxBytes(random.nextInt(4) == 0 ? 200 : 9999);

    assertSame(
        simulate(seed, 1, topology -> batching.apply(topology, conf)),
        simulate(seed, 1, topology -> topology));
  }

  @ParameterizedTest
  @CsvSource({"true, 100, 6", "false, 3, 1"})
  void onStorm(boolean oneWorker, long seed, int count) throws Exception {
    conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    // A loaded machine would decide which messages time out.
    conf.put(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, false);
    conf.put(WorkerPerComponent.ONE_WORKER, oneWorker);
    conf.setNumAckers(1);
    List<Event> plain = simulate(seed, count, topology -> topology);
    RandomTopology real = new RandomTopology(true);
    StormTopology batched =
        Batching.of(7, Duration.ofMillis(5)).apply(topology(real, seed, count), conf);

    try (var running = EmbeddedStorm.run(batched, conf)) {
      assertSame(real.events.take(plain.size()), plain);
    }
    assertThat(real.events.isEmpty()).as("no further event").isTrue();
  }

  private static StormTopology topology(RandomTopology maker, long firstSeed, int count) {
    TopologyBuilder builder = new TopologyBuilder();
    LongStream.range(firstSeed, firstSeed + count).forEach(seed -> maker.addTo(builder, seed));
    return builder.createTopology();
  }

  private List<Event> simulate(long seed, int count, UnaryOperator<StormTopology> change)
      throws InterruptedException {
    RandomTopology maker = new RandomTopology(false);
    List<Event> events = new ArrayList<>();
    try (TopologyHarness app =
        TopologyHarness.of(change.apply(topology(maker, seed, count))).conf(conf).start()) {
      do {
        while (!maker.events.isEmpty()) {
          events.add(maker.events.take());
        }
        app.drainSpouts();
        app.advance(Duration.ofSeconds(15));
      } while (!maker.events.isEmpty());
    }
    return events;
  }

  private static void assertSame(List<Event> batched, List<Event> plain) {
    for (String kind : List.of("ack", "fail", "route")) {
      assertThat(sorted(batched, kind)).as(kind).isEqualTo(sorted(plain, kind));
    }
    assertThat(sorted(plain, "route")).isNotEmpty();
    assertThat(byDetail(batched, "got"))
        .as("what each task got from each other one, in order")
        .isEqualTo(byDetail(batched, "sent"));
    Map<String, List<String>> messagesByRoot = byDetail(batched, "root");
    messagesByRoot.remove("[]");
    assertThat(messagesByRoot.values())
        .as("the messages with one root")
        .allMatch(messages -> messages.stream().distinct().count() == 1);
  }

  private static List<String> sorted(List<Event> events, String kind) {
    return events.stream().filter(it -> it.kind().equals(kind)).map(Event::what).sorted().toList();
  }

  private static Map<String, List<String>> byDetail(List<Event> events, String kind) {
    return events.stream()
        .filter(it -> it.kind().equals(kind))
        .collect(groupingBy(Event::detail, mapping(Event::what, toList())));
  }
}
