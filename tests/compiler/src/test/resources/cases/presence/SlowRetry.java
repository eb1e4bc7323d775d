package presence;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
interface SlowRetry extends Retry {
  @Override
  default long delay() {
    return 1000;
  }
}
