package tutorial;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public record WordCount(String word, long count) {}
