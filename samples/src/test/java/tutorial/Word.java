package tutorial;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public record Word(String word) {}
