package dev.tuplesmith.samples.manual;

import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Outlet;
import java.time.Duration;

final class ReceiptTotals extends TypedWindowedBolt<Receipt> {
  ReceiptTotals() {
    super(ReceiptTuple.SCHEMA);
  }

  @Override
  protected void define(WindowDefinition<Receipt> bolt) {
    Outlet<Sale> totals = bolt.outlet(SaleTuple.SCHEMA.stream());
    Outlet<Receipt> late = bolt.outlet(ReceiptTuple.SCHEMA.stream("late"));
    bolt.tumbling(Duration.ofSeconds(10));
    bolt.eventTime(ReceiptTuple.Keys.TIME, Duration.ofSeconds(2));
    bolt.onWindow(
        Receipt::shop,
        (shop, window) -> {
          long cents = window.get().stream().mapToLong(Receipt::cents).sum();
          totals.emit(new Sale(shop, cents));
        });
    bolt.onLate(late::emit);
  }
}
