package dev.tuplesmith.samples.manual;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.tuple.Tuple;

class Subtotals extends TypedBolt {
  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<Sale> subtotals = bolt.outlet(SaleTuple.SCHEMA.stream());
    Map<String, Long> centsByShop = new HashMap<>();
    List<Tuple> held = new ArrayList<>();
    bolt.onManual(
        SaleTuple.SCHEMA,
        (sale, tuple) -> {
          centsByShop.merge(sale.shop(), sale.cents(), Long::sum);
          held.add(tuple);
        });
    bolt.onTick(
        Duration.ofSeconds(5),
        () -> {
          centsByShop.forEach((shop, cents) -> subtotals.emitAnchored(held, new Sale(shop, cents)));
          held.forEach(bolt.collector()::ack);
          centsByShop.clear();
          held.clear();
        });
  }
}
