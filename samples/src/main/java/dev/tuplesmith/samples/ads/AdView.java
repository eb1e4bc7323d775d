package dev.tuplesmith.samples.ads;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;
import java.time.Instant;

/** All that the join needs of an {@link AdEvent}. No one emits it: it is read as a subset. */
@StreamSchema(naming = Naming.SNAKE_CASE)
record AdView(String adId, Instant eventTime, long line) {}
