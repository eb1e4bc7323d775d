package errors;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

@StreamSchema
class LocalFields {
  final Lock lock = new ReentrantLock(); // UnsupportedType: needs a constructor without parameters
  @Opaque ReentrantLock leftToKryo;
  final long count;

  LocalFields(long count) {
    this.count = count;
  }
}
