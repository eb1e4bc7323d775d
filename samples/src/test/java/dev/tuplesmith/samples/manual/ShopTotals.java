package dev.tuplesmith.samples.manual;

import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Outlet;
import java.time.Duration;

final class ShopTotals extends TypedWindowedBolt<Sale> {
  ShopTotals() {
    super(SaleTuple.SCHEMA);
  }

  @Override
  protected void define(WindowDefinition<Sale> bolt) {
    Outlet<Sale> totals = bolt.outlet(SaleTuple.SCHEMA.stream());
    bolt.tumbling(Duration.ofSeconds(10));
    bolt.onWindow(
        window -> {
          long cents = window.get().stream().mapToLong(Sale::cents).sum();
          totals.emit(new Sale("all", cents));
        });
  }
}
