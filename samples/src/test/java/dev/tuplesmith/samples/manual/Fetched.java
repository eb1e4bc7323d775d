package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.Map;

@StreamSchema
public record Fetched(String url, Headers headers, Map<String, Object> json) {}
