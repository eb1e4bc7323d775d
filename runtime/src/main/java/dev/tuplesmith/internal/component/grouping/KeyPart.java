package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.Key;
import java.util.List;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/**
 * Hashes one field of a grouping key, in the tuples of one stream. It runs in the producer, so a
 * value that does not fit is still sent somewhere, for its consumer to report.
 */
public interface KeyPart {
  int hash(List<?> values);

  static KeyPart untyped(int position) {
    return values -> ContentHash.of(valueAt(values, position));
  }

  static KeyPart typed(Key<?> key, Fields declared) {
    return new TypedKeyPart(key, declared);
  }

  static @Nullable Object valueAt(List<?> values, int position) {
    return position >= 0 && position < values.size() ? values.get(position) : null;
  }
}
