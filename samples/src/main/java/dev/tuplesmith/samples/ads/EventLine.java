package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.ads.AdEvent.EventType;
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
    @JsonDeserialize(using = EventTime.class) Instant eventTime) {}
