package library;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Its accessors are in neither alphabetical order nor the reverse. */
@StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
public interface Tracked {
  String traceId();

  @Nullable String agent();

  List<@Nullable Long> hops();

  byte @Nullable [] baggage();

  @StreamField("x-zone")
  int zone();
}
