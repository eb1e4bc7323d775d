package sales;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;

@StreamSchema
public record Takings(String shop, long cents, Instant end) {}
