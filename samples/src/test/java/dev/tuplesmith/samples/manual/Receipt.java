package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;

@StreamSchema
record Receipt(String shop, long cents, Instant time) {}
