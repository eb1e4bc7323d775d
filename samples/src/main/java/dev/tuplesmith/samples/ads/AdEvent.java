package dev.tuplesmith.samples.ads;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;
import java.time.Instant;

/** Something that a visitor did with an ad, and the number of the line that told of it. */
@StreamSchema(naming = Naming.SNAKE_CASE)
record AdEvent(
    long line,
    Visitor visitor,
    String pageId,
    String adId,
    String adType,
    EventType eventType,
    Instant eventTime) {

  record Visitor(String userId, String ipAddress) {}

  enum EventType {
    VIEW,
    CLICK,
    PURCHASE
  }
}
