package program;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public record Sale(String shop, long time, long cents) {}
