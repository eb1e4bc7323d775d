package dev.tuplesmith.samples.manual;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.TuplesmithModule;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import org.jspecify.annotations.Nullable;

/** Reads the {@code value} of each record that a {@code KafkaSpout} emits. */
final class ParseSales extends TypedBolt {
  private static final long serialVersionUID = 1;
  private static final ObjectMapper JSON =
      JsonMapper.builder().addModule(new TuplesmithModule()).build();

  @StreamSchema
  record Message(@Nullable String value) {}

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<Sale> sales = bolt.outlet(SaleTuple.SCHEMA.stream());
    Outlet<Rejected> rejected = bolt.outlet(RejectedTuple.SCHEMA.stream("rejected"));
    bolt.on(
        ParseSales_MessageTuple.SCHEMA,
        message -> {
          try {
            // Both a deleted record and the text "null" give no sale.
            Sale sale =
                message.value() == null ? null : JSON.readValue(message.value(), Sale.class);
            if (sale != null) {
              sales.emit(sale);
            }
          } catch (JsonProcessingException e) {
            rejected.emit(new Rejected(message.value(), e.getMessage()));
          }
        });
  }
}
