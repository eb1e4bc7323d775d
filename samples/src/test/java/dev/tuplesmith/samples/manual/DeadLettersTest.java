package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class DeadLettersTest {
  private static final class Book extends TypedBolt {
    private static Sale book(Sale sale) throws IOException {
      if (sale.cents() < 0) {
        throw new IOException("The ledger takes no refunds");
      }
      return sale;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Sale> booked = bolt.outlet(SaleTuple.SCHEMA.stream());
      Outlet<Sale> deadLetters = bolt.outlet(SaleTuple.SCHEMA.stream("dead"));
      bolt.on(SaleTuple.SCHEMA, sale -> booked.emit(book(sale)))
          .onError((sale, tuple, exception) -> deadLetters.emit(sale));
    }
  }

  @Test
  void whatCannotBeBookedGoesToItsOwnStream() {
    try (BoltHarness bolt = BoltHarness.of(new Book()).input(SaleTuple.SCHEMA).start()) {
      bolt.send(SaleTuple.SCHEMA, new Sale("tea", -1));

      assertThat(bolt.emitted(SaleTuple.SCHEMA.stream("dead")))
          .containsExactly(new Sale("tea", -1));
      assertThat(bolt.acked()).hasSize(1);
    }
  }
}
