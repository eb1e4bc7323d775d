package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.BoltHarness;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class WindowsTest {
  private static Receipt receipt(String shop, int second) {
    return new Receipt(shop, 100, Instant.ofEpochSecond(second));
  }

  @Test
  void totalsEachShopAndGivesOutWhatIsLate() {
    try (BoltHarness bolt =
        BoltHarness.of(new ReceiptTotals()).input(ReceiptTuple.SCHEMA).start()) {
      bolt.send(ReceiptTuple.SCHEMA, receipt("tea", 1));
      bolt.send(ReceiptTuple.SCHEMA, receipt("jam", 2));
      bolt.send(ReceiptTuple.SCHEMA, receipt("tea", 10));
      bolt.send(ReceiptTuple.SCHEMA, receipt("tea", 13));
      bolt.advanceWatermark();
      bolt.send(ReceiptTuple.SCHEMA, receipt("jam", 9));

      assertThat(bolt.emitted(SaleTuple.SCHEMA.stream()))
          .containsExactly(new Sale("tea", 200), new Sale("jam", 100));
      assertThat(bolt.emitted(ReceiptTuple.SCHEMA.stream("late")))
          .containsExactly(receipt("jam", 9));
    }
  }
}
