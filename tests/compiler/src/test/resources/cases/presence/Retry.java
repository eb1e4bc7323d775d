package presence;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

@StreamSchema
interface Retry {
  AtomicInteger CALLS = new AtomicInteger();

  @Default
  default long budget() {
    return delay() * attempts();
  }

  int attempts();

  @Default
  default long delay() {
    CALLS.incrementAndGet();
    return 10;
  }

  @Default
  default List<String> hosts() {
    return attempts() < 0 ? null : new ArrayList<>(List.of("primary"));
  }

  Optional<? extends List<String>> history();

  default String summary() {
    return prefix() + attempts();
  }

  private String prefix() {
    return "try ";
  }

  static RetryTuple.AttemptsStage builder() {
    return RetryTuple.builder();
  }

  @Override
  boolean equals(Object other);

  @Override
  int hashCode();

  @Override
  String toString();
}
