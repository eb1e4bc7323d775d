package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.BoltHarness;
import java.time.Instant;
import java.util.stream.IntStream;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class WindowBoltTest {
  private static final Campaign TEA = new Campaign("tea", "Tea");

  @Test
  void holdsViewsUntilATickAndAddsALateOneToItsOwnWindow() {
    try (BoltHarness windows = start()) {
      Tuple first = view(windows, 10_000);
      Tuple second = view(windows, 19_999);
      assertThat(windows.pending()).containsExactly(first, second);

      windows.tick();
      assertThat(windows.emits().get(0).anchors()).containsExactly(first, second);

      view(windows, 9_999);
      windows.tick();
      assertThat(windows.emitted(WindowViewsTuple.SCHEMA))
          .containsExactly(views(10, 2), views(0, 1));
    }
  }

  @Test
  void doesNotWaitForATickWithAFullBatch() {
    try (BoltHarness windows = start()) {
      IntStream.range(0, WindowBolt.BATCH_SIZE).forEach(millis -> view(windows, millis));

      assertThat(windows.emitted(WindowViewsTuple.SCHEMA))
          .containsExactly(views(0, WindowBolt.BATCH_SIZE));
    }
  }

  private static BoltHarness start() {
    return BoltHarness.of(new WindowBolt()).input(CampaignViewTuple.SCHEMA).start();
  }

  private static Tuple view(BoltHarness windows, long at) {
    return windows.send(CampaignViewTuple.SCHEMA, new CampaignView(TEA, Instant.ofEpochMilli(at)));
  }

  private static WindowViews views(long startSecond, long count) {
    Instant start = Instant.ofEpochSecond(startSecond);
    return new WindowViews(TEA, new Window(start, start.plusSeconds(10)), count);
  }
}
