package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.Outlet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In the default store, a rollback and its replays leave a persistent window as if neither was. */
class WindowRollbackTest {
  @StreamSchema
  record Sale(long time) {}

  /** Of all windows so far. The hash takes in each window's values, in order. */
  @StreamSchema
  record Total(int windows, long hash) {}

  private static final Schema<Sale> SALE = WindowRollbackTest_SaleTuple.SCHEMA;
  private static final Schema<Total> TOTAL = WindowRollbackTest_TotalTuple.SCHEMA;
  private static final AtomicBoolean FAILS = new AtomicBoolean();

  enum Shape {
    BY_EVENT_TIME,
    SLIDING_BY_EVENT_TIME,
    BY_COUNT,
    OF_SEVERAL_PARTITIONS
  }

  private static final class Totals extends TypedPersistentWindowedBolt<Sale> {
    private static final long serialVersionUID = 1;
    private final Shape shape;

    Totals(Shape shape) {
      super(SALE);
      this.shape = shape;
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt, StateDefinition state) {
      Outlet<Total> out = bolt.outlet(TOTAL.stream());
      KeyValueState<String, Total> totals = state.keyValue(String.class, TOTAL);
      switch (shape) {
        case BY_EVENT_TIME -> bolt.tumbling(Duration.ofMillis(7));
        case SLIDING_BY_EVENT_TIME -> bolt.sliding(Duration.ofMillis(9), Duration.ofMillis(3));
        case BY_COUNT -> bolt.tumbling(7);
        case OF_SEVERAL_PARTITIONS -> bolt.tumbling(Duration.ofMillis(1100));
      }
      if (shape != Shape.BY_COUNT) {
        bolt.eventTime(WindowRollbackTest_SaleTuple.Keys.TIME);
      }
      bolt.onWindow(
          window -> {
            Total before = totals.get("all", new Total(0, 0));
            totals.put(
                "all",
                new Total(before.windows() + 1, 31 * before.hash() + window.get().hashCode()));
          });
      state.beforePrepare(
          transaction -> {
            if (FAILS.getAndSet(false)) {
              throw new IllegalStateException("The store is away");
            }
          });
      state.beforeCommit(transaction -> out.emitUnanchored(totals.get("all", new Total(0, 0))));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theTotalsAreThoseOfARunWithoutRollbacks(Shape shape) {
    boolean isLarge = shape == Shape.OF_SEVERAL_PARTITIONS;
    for (int seed = 0; seed < (isLarge ? 2 : 8); seed++) {
      int burst = isLarge ? 700 : 10;
      Total expected = run(shape, seed, burst, false);

      assertThat(expected.windows()).isPositive();
      assertThat(run(shape, seed, burst, true)).as("seed " + seed).isEqualTo(expected);
    }
  }

  private static Total run(Shape shape, int seed, int burst, boolean rollsBack) {
    Random random = new Random(seed);
    try (BoltHarness bolt = BoltHarness.of(new Totals(shape)).input(SALE).start()) {
      long time = 0;
      for (int step = 0; step < 8; step++) {
        List<Sale> sales = new ArrayList<>();
        for (int i = random.nextInt(burst); i >= 0; i--) {
          sales.add(new Sale(++time));
        }
        // The first checkpoint fails for every other seed.
        int failures = step == 0 ? seed % 2 : random.nextInt(3);
        for (int i = 0; rollsBack && i < failures; i++) {
          List<Tuple> sent = send(bolt, shape, sales);
          FAILS.set(true);
          assertThatThrownBy(bolt::checkpoint).hasRootCauseMessage("The store is away");
          assertThat(bolt.failed()).endsWith(sent.toArray(Tuple[]::new));
        }
        send(bolt, shape, sales);
        bolt.checkpoint();
      }
      List<Total> totals = bolt.emitted(TOTAL);
      return totals.get(totals.size() - 1);
    }
  }

  private static List<Tuple> send(BoltHarness bolt, Shape shape, List<Sale> sales) {
    List<Tuple> sent = sales.stream().map(sale -> bolt.send(SALE, sale)).toList();
    if (shape != Shape.BY_COUNT) {
      bolt.advanceWatermark();
    }
    return sent;
  }
}
