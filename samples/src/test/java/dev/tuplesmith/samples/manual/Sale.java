package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Sale(String shop, long cents) {}
