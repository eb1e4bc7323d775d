package dev.tuplesmith.samples.manual;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

class Validate extends TypedBolt {
  static final TypedStream<Rejected> REJECTED = RejectedTuple.SCHEMA.stream("rejected");

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<Sale> valid = bolt.outlet(SaleTuple.SCHEMA.stream());
    Outlet<Rejected> rejected = bolt.outlet(REJECTED);
    bolt.on(SaleTuple.SCHEMA, sale -> valid.emit(sale));
    bolt.onMismatch(
        (tuple, cause) ->
            rejected.emit(new Rejected(tuple.getSourceComponent(), cause.getMessage())));
  }
}
