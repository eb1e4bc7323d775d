package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Refund(String shop, long cents, String reason) {}
