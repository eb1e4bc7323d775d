package dev.tuplesmith.samples.ads;

import dev.tuplesmith.samples.ads.AdEvent.EventType;
import dev.tuplesmith.samples.ads.AdEvent.Visitor;
import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.Line;
import dev.tuplesmith.samples.common.LineTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

/** Turns JSON into events. A bad line goes to the error stream. */
final class ParseBolt extends TypedBolt {
  private static final long serialVersionUID = 1;

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<AdEvent> events = bolt.outlet(AdEventTuple.SCHEMA.stream());
    Outlet<BadLine> errors = bolt.outlet(BadLine.stream());
    bolt.on(
        LineTuple.SCHEMA,
        line -> {
          try {
            events.emit(parse(line));
          } catch (BadInputException e) {
            errors.emit(new BadLine(line.number(), e.getMessage()));
          }
        });
  }

  private static AdEvent parse(Line line) {
    JsonLine json = new JsonLine(line.text());
    return AdEventTuple.builder()
        .line(line.number())
        .visitor(new Visitor(json.text("user_id"), json.text("ip_address")))
        .pageId(json.text("page_id"))
        .adId(json.text("ad_id"))
        .adType(json.text("ad_type"))
        .eventType(json.constant("event_type", EventType.class))
        .eventTime(json.time("event_time"))
        .build();
  }
}
