package manual;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;
import java.time.Instant;

@StreamSchema(naming = Naming.SNAKE_CASE)
public record Click(String userId, @StreamField("partial-count") long count, Instant clickedAt) {}
