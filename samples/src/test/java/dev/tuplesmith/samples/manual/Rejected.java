package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Rejected(String source, String cause) {}
