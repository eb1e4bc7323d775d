package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.ParseJson;
import dev.tuplesmith.samples.ads.AdEvent.EventType;
import dev.tuplesmith.samples.common.LineTuple;
import java.time.Instant;

/** One line of the input, as JSON has it. */
@StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
record EventLine(
    @JsonDeserialize(using = Label.class) String userId,
    @JsonDeserialize(using = Label.class) String ipAddress,
    @JsonDeserialize(using = Label.class) String pageId,
    @JsonDeserialize(using = Label.class) String adId,
    @JsonDeserialize(using = Label.class) String adType,
    EventType eventType,
    @JsonDeserialize(using = EventTime.class) Instant eventTime) {

  /** The bolt that turns lines into events, and bad lines into dead letters. */
  static ParseJson<EventLine> parser() {
    return new ParseJson<>(EventLineTuple.SCHEMA, Json::mapper)
        .from(LineTuple.Keys.TEXT)
        .keeping(LineTuple.Keys.NUMBER.name())
        .emitting(AdEventTuple.SCHEMA, (json, line) -> json.at(LineTuple.from(line).number()));
  }

  private AdEvent at(long line) {
    return AdEventTuple.builder()
        .line(line)
        .visitor(new AdEvent.Visitor(userId, ipAddress))
        .pageId(pageId)
        .adId(adId)
        .adType(adType)
        .eventType(eventType)
        .eventTime(eventTime)
        .build();
  }
}
