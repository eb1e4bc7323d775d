package dev.tuplesmith.samples.manual;

import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import org.apache.storm.state.KeyValueState;

class LargestSale extends TypedStatefulBolt implements Flow.StatefulOf<Sale> {
  @Override
  protected void define(BoltDefinition bolt, StateDefinition state) {
    Outlet<Sale> records = bolt.outlet(SaleTuple.SCHEMA.stream());
    KeyValueState<String, Sale> largestByShop = state.keyValue(String.class, SaleTuple.SCHEMA);
    bolt.on(
        SaleTuple.SCHEMA,
        sale -> {
          Sale largest = largestByShop.get(sale.shop());
          if (largest == null || largest.cents() < sale.cents()) {
            largestByShop.put(sale.shop(), sale);
            records.emit(sale);
          }
        });
  }
}
