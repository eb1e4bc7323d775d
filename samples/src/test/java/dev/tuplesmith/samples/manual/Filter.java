package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.regex.Pattern;

@Adapters(PatternAdapter.class)
@StreamSchema
public record Filter(Pattern include, List<Pattern> excludes) {}
