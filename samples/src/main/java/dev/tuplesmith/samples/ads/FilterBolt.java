package dev.tuplesmith.samples.ads;

import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Transform;

/** Passes on the views. */
final class FilterBolt extends Transform<AdEvent, AdEvent> {
  private static final long serialVersionUID = 1;

  FilterBolt() {
    super(AdEventTuple.SCHEMA, AdEventTuple.SCHEMA);
  }

  @Override
  protected void process(AdEvent event, Outlet<AdEvent> views) {
    if (event.eventType() == AdEvent.EventType.VIEW) {
      views.emit(event);
    }
  }
}
