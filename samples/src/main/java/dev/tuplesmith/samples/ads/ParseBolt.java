package dev.tuplesmith.samples.ads;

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
    EventLine json = Json.read(line.text(), EventLine.class);
    return AdEventTuple.builder()
        .line(line.number())
        .visitor(new Visitor(json.userId(), json.ipAddress()))
        .pageId(json.pageId())
        .adId(json.adId())
        .adType(json.adType())
        .eventType(json.eventType())
        .eventTime(json.eventTime())
        .build();
  }
}
