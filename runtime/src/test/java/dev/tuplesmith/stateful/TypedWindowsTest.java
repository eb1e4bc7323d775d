package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.codahale.metrics.Counter;
import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.storm.TaskCounters;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedSpout;
import dev.tuplesmith.topology.TypedTopology;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.Window;
import org.junit.jupiter.api.Test;

class TypedWindowsTest {
  @StreamSchema
  record Sale(long time, int cents) {}

  @StreamSchema
  record Seen(List<Integer> all, List<Integer> added, List<Integer> expired) {}

  private static final Schema<Sale> SALE = TypedWindowsTest_SaleTuple.SCHEMA;
  private static final Schema<Seen> SEEN = TypedWindowsTest_SeenTuple.SCHEMA;

  private interface Shape extends Consumer<WindowDefinition<Sale>>, Serializable {}

  private static List<Integer> cents(Iterator<Sale> sales) {
    List<Integer> cents = new ArrayList<>();
    sales.forEachRemaining(sale -> cents.add(sale.cents()));
    return cents;
  }

  private static final class Watch extends TypedWindowedBolt<Sale> {
    private static final long serialVersionUID = 1;
    private final Shape shape;

    Watch(Shape shape) {
      super(SALE);
      this.shape = shape;
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt) {
      Outlet<Seen> out = bolt.outlet(SEEN.stream());
      shape.accept(bolt);
      bolt.onWindow(
          window -> {
            if (cents(window.get().iterator()).contains(-1)) {
              throw new IOException("a refund");
            }
            out.emit(
                new Seen(
                    cents(window.getIter()),
                    cents(window.getNew().iterator()),
                    cents(window.getExpired().iterator())));
          });
    }
  }

  private static Seen seen(List<Integer> all, List<Integer> added, Integer... expired) {
    return new Seen(all, added, List.of(expired));
  }

  @Test
  void aCountWindowShowsItsNewAndExpiredValuesAndAnchorsToAllOfThem() {
    try (BoltHarness bolt = BoltHarness.of(new Watch(it -> it.sliding(2, 1))).input(SALE).start()) {
      List<Tuple> sent =
          Stream.of(1, 2, 3).map(cents -> bolt.send(SALE, new Sale(0, cents))).toList();

      assertThat(bolt.emitted(SEEN))
          .containsExactly(
              seen(List.of(1), List.of(1)),
              seen(List.of(1, 2), List.of(2)),
              seen(List.of(2, 3), List.of(3), 1));
      assertThat(bolt.emits().get(2).anchors()).containsExactly(sent.get(1), sent.get(2));
    }
  }

  @Test
  void aWindowByEventTimeWaitsForItsLag() {
    Watch watch =
        new Watch(
            it -> {
              it.tumbling(Duration.ofSeconds(1));
              it.eventTime(TypedWindowsTest_SaleTuple.Keys.TIME, Duration.ofSeconds(2));
            });
    try (BoltHarness bolt = BoltHarness.of(watch).input(SALE).start()) {
      bolt.send(SALE, new Sale(2500, 1));
      bolt.advanceWatermark();
      bolt.send(SALE, new Sale(900, 2));
      bolt.send(SALE, new Sale(3500, 3));
      bolt.advanceWatermark();

      assertThat(bolt.emitted(SEEN)).containsExactly(seen(List.of(2), List.of(2)));
    }
  }

  @Test
  void aTupleThatDoesNotFitIsReportedOnceAndLeftOut() {
    try (BoltHarness bolt =
        BoltHarness.of(new Watch(it -> it.sliding(3, 1))).input(SALE.fields()).start()) {
      bolt.send(new Values(0L, "free"));
      bolt.send(new Values(0L, 5));

      assertThat(bolt.emitted(SEEN))
          .containsExactly(seen(List.of(), List.of()), seen(List.of(5), List.of(5)));
      assertThat(bolt.errors()).singleElement().isInstanceOf(SchemaMismatchException.class);
    }
  }

  @Test
  void aHandlerThatNeverReturnsEndsATestAndAcksNothing() {
    try (TopologyHarness run = run(new Watch(it -> it.tumbling(1)))) {
      assertThatThrownBy(() -> run.send("sales", SALE, new Sale(0, -1)))
          .hasStackTraceContaining("failed 20 times")
          .hasRootCauseInstanceOf(IOException.class);
      assertThat(run.acked()).isEmpty();
    }
  }

  private static TopologyHarness run(Watch window) {
    TypedTopology app = new TypedTopology();
    app.spout("sales", new Sales(), 1).output(SALE).global().to("window", window, 1);
    return TopologyHarness.of(app.build(Map.of())).replace("sales").start();
  }

  private static void bySeconds(WindowDefinition<Sale> bolt) {
    bolt.tumbling(Duration.ofSeconds(1));
    bolt.eventTime(TypedWindowsTest_SaleTuple.Keys.TIME);
  }

  @Test
  void lateValuesThatNothingTakesAreReportedButNotOneByOne() {
    try (TopologyHarness run = run(new Watch(TypedWindowsTest::bySeconds))) {
      run.send("sales", SALE, new Sale(5000, 1));
      run.advance(Duration.ofSeconds(1));
      run.send("sales", SALE, new Sale(10, 2));
      run.send("sales", SALE, new Sale(20, 3));
      run.advance(Duration.ofSeconds(1));
      run.send("sales", SALE, new Sale(30, 4));

      assertThat(run.acked()).hasSize(3);
      assertThat(run.errors("window"))
          .hasSize(2)
          .last()
          .asString()
          .contains("its time is 30", "makes 3 late");
    }
  }

  @Test
  void lateValuesAreCounted() {
    Watch watch =
        new Watch(
            it -> {
              bySeconds(it);
              Outlet<Sale> counts = it.outlet(SALE.stream("counts"));
              AtomicReference<Counter> late = new AtomicReference<>();
              it.onPrepare(
                  (conf, context) ->
                      late.set(TaskCounters.of(context).counter("late", "sales:default")));
              it.onLate(sale -> counts.emit(new Sale(late.get().getCount(), 0)));
            });
    try (TopologyHarness run = run(watch)) {
      run.send("sales", SALE, new Sale(5000, 1));
      run.advance(Duration.ofSeconds(1));
      run.send("sales", SALE, new Sale(10, 2));
      run.send("sales", SALE, new Sale(20, 3));

      assertThat(run.emitted("window", SALE.stream("counts")))
          .map(Sale::time)
          .containsExactly(1L, 2L);
    }
  }

  @Test
  void aLateValueIsAnchoredAndFailsWithItsHandler() {
    Watch watch =
        new Watch(
            it -> {
              bySeconds(it);
              Outlet<Sale> late = it.outlet(SALE.stream("late"));
              it.onLate(
                  sale -> {
                    if (sale.cents() < 0) {
                      throw new IOException("a refund");
                    }
                    late.emit(sale);
                  });
            });
    try (BoltHarness bolt = BoltHarness.of(watch).input(SALE).start()) {
      bolt.send(SALE, new Sale(5000, 1));
      bolt.advanceWatermark();
      Tuple taken = bolt.send(SALE, new Sale(10, 2));
      Tuple refused = bolt.send(SALE, new Sale(20, -1));

      assertThat(bolt.emits().get(0).anchors()).containsExactly(taken);
      assertThat(bolt.acked()).containsExactly(taken);
      assertThat(bolt.failed()).containsExactly(refused);
    }
  }

  @Test
  void aKeyedWindowShowsAndAnchorsToOneKeysValues() {
    Watch watch =
        new Watch(
            it -> {
              it.sliding(3, 2);
              Outlet<Seen> out = it.outlet(SEEN.stream("keyed"));
              it.onWindow(
                  sale -> sale.cents() % 2,
                  (parity, window) ->
                      out.emit(
                          new Seen(
                              cents(window.getIter()),
                              cents(window.getNew().iterator()),
                              cents(window.getExpired().iterator()))));
            });
    try (BoltHarness bolt = BoltHarness.of(watch).input(SALE).start()) {
      List<Tuple> sent =
          Stream.of(1, 2, 3, 4).map(cents -> bolt.send(SALE, new Sale(0, cents))).toList();

      assertThat(bolt.emitted(SEEN.stream("keyed")))
          .containsExactly(
              seen(List.of(1), List.of(1)),
              seen(List.of(2), List.of(2)),
              seen(List.of(2, 4), List.of(4)),
              seen(List.of(3), List.of(3), 1));
      assertThat(bolt.emits().get(3).anchors()).containsExactly(sent.get(1), sent.get(3));
    }
  }

  @Test
  void aWindowThatStormWouldMisreadIsRefused() {
    assertThatThrownBy(new Watch(it -> {})::getComponentConfiguration)
        .hasMessageContaining("has no window");
    assertThatThrownBy(new Watch(it -> it.tumbling(Duration.ofDays(50)))::getComponentConfiguration)
        .hasMessageContaining("up to 24 days");
    Watch byTheClock =
        new Watch(
            it -> {
              it.tumbling(2);
              it.onLate(sale -> {});
            });
    assertThatThrownBy(byTheClock::getComponentConfiguration)
        .hasMessageContaining("Call eventTime");
  }

  private static final class Running extends TypedPersistentWindowedBolt<Sale> {
    private static final long serialVersionUID = 1;

    Running() {
      super(SALE);
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt, StateDefinition state) {
      Outlet<Seen> out = bolt.outlet(SEEN.stream());
      KeyValueState<String, Integer> windows = state.keyValue(String.class, Integer.class);
      bolt.sliding(Duration.ofSeconds(10), Duration.ofSeconds(2));
      AtomicInteger calls = new AtomicInteger();
      bolt.onWindow(
          (Window<Sale> window) -> {
            windows.put("count", windows.get("count", 0) + 1);
            if (calls.incrementAndGet() % 2 == 1) {
              throw new IOException("This undoes the put");
            }
            out.emit(seen(cents(window.getIter()), List.of(windows.get("count"))));
          });
    }
  }

  private static final class Sales extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      spout.outlet(SALE.stream());
    }
  }

  @Test
  void aPersistentWindowIsWiredAsOneAndHasStateOfItsOwn() {
    TypedTopology app = new TypedTopology();
    app.spout("sales", new Sales(), 1).output(SALE).global().to("running", new Running(), 1);

    try (TopologyHarness run = TopologyHarness.of(app.build(Map.of())).replace("sales").start()) {
      run.send("sales", SALE, new Sale(0, 1));
      run.advance(Duration.ofSeconds(3));
      assertThat(run.acked()).hasSize(1);
      run.send("sales", SALE, new Sale(0, 2));
      run.advance(Duration.ofSeconds(2));

      assertThat(run.emitted("running", SEEN))
          .containsExactly(seen(List.of(1), List.of(1)), seen(List.of(1, 2), List.of(2)));
    }
  }

  @Test
  void theCheckKnowsWhatAWindowReadsAndEmits() {
    TypedTopology app = new TypedTopology();
    app.bolt("watch", new Watch(it -> it.tumbling(2)), 1)
        .from(app.spout("words", new TestWordSpout(), 1).untypedOutput("default").shuffled());

    assertThatThrownBy(() -> app.build(Map.of()))
        .hasMessageContainingAll(
            "[MISSING_FIELD] 'watch' from 'words'", "each Seen on it is dropped");
  }
}
