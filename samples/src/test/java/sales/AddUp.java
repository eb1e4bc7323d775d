package sales;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Outlet;
import java.time.Duration;
import java.time.Instant;

public class AddUp extends TypedWindowedBolt<Sale> {
  static final TypedStream<Sale> LATE = SaleTuple.SCHEMA.stream("late");

  public AddUp() {
    super(SaleTuple.SCHEMA);
  }

  @Override
  protected void define(WindowDefinition<Sale> bolt) {
    Outlet<Takings> takings = bolt.outlet(TakingsTuple.SCHEMA.stream());
    Outlet<Sale> late = bolt.outlet(LATE);
    bolt.tumbling(Duration.ofSeconds(10));
    bolt.eventTime(SaleTuple.Keys.TIME, Duration.ofSeconds(2));
    bolt.onWindow(
        Sale::shop,
        (shop, window) -> {
          // Storm may deliver a sale twice.
          long cents = window.get().stream().distinct().mapToLong(Sale::cents).sum();
          takings.emit(new Takings(shop, cents, Instant.ofEpochMilli(window.getEndTimestamp())));
        });
    bolt.onLate(late::emit);
  }
}
