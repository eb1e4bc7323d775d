package sales;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@StreamSchema(stored = false)
public record Sale(long id, String shop, long cents, Instant time, @Nullable String coupon) {}
