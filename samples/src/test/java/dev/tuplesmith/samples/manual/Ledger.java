package dev.tuplesmith.samples.manual;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

class Ledger extends TypedBolt {
  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<Sale> entries = bolt.outlet(SaleTuple.SCHEMA.stream());
    bolt.on(SaleTuple.SCHEMA, sale -> entries.emit(sale)).fromComponent("tills");
    bolt.on(RefundTuple.SCHEMA, refund -> entries.emit(new Sale(refund.shop(), -refund.cents())))
        .fromComponent("returns");
  }
}
