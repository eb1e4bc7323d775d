package dev.tuplesmith.samples.ads;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

/** Passes on the views. */
final class FilterBolt extends TypedBolt {
  private static final long serialVersionUID = 1;

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<AdEvent> views = bolt.outlet(AdEventTuple.SCHEMA.stream());
    bolt.on(
        AdEventTuple.SCHEMA,
        event -> {
          if (event.eventType() == AdEvent.EventType.VIEW) {
            views.emit(event);
          }
        });
  }
}
