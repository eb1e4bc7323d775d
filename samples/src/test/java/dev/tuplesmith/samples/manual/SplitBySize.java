package dev.tuplesmith.samples.manual;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

class SplitBySize extends TypedBolt {
  static final TypedStream<Sale> SMALL = SaleTuple.SCHEMA.stream("small");
  static final TypedStream<Sale> LARGE = SaleTuple.SCHEMA.stream("large");

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<Sale> small = bolt.outlet(SMALL);
    Outlet<Sale> large = bolt.outlet(LARGE);
    bolt.on(SaleTuple.SCHEMA, sale -> (sale.cents() < 10_000 ? small : large).emit(sale));
  }
}
