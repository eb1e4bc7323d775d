package dev.tuplesmith.internal.component.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.storm.state.InMemoryKeyValueState;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.state.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * Storm's store, made to hold values. The default store keeps the very objects that it is given,
 * where a rollback cannot undo a change to them, so they are copied as any other store would.
 */
final class Store {
  private static final Set<Class<?>> IMMUTABLE =
      Set.of(String.class, Long.class, Integer.class, Double.class, Boolean.class);

  private final KeyValueState<Object, Object> storms;
  private final Serializer<Object> serializer;
  private final boolean keepsObjects;
  private boolean wasRolledBack;

  /** What each key held before the handler that is running changed it, if that may be undone. */
  private @Nullable Map<Object, @Nullable Object> undo;

  Store(KeyValueState<Object, Object> storms, Serializer<Object> serializer) {
    this.storms = storms;
    this.serializer = serializer;
    keepsObjects = storms instanceof InMemoryKeyValueState;
  }

  /** For its checkpoints. */
  KeyValueState<Object, Object> storms() {
    return storms;
  }

  private Object copy(Object value) {
    return !keepsObjects || IMMUTABLE.contains(value.getClass())
        ? value
        : serializer.deserialize(serializer.serialize(value));
  }

  @Nullable Object get(Object key) {
    Object value = storms.get(key);
    return value == null ? null : copy(value);
  }

  void put(Object key, Object value) {
    beforeChanging(key);
    storms.put(key, copy(value));
  }

  @Nullable Object delete(Object key) {
    beforeChanging(key);
    Object value = storms.delete(key);
    return value == null ? null : copy(value);
  }

  Stream<Map.Entry<Object, Object>> entries() {
    return StreamSupport.stream(storms.spliterator(), false)
        .map(entry -> Map.entry(entry.getKey(), copy(entry.getValue())));
  }

  private void beforeChanging(Object key) {
    if (wasRolledBack) {
      // The default store now works on its committed map itself. This gives it a new one.
      wasRolledBack = false;
      storms.commit();
    }
    if (undo != null && !undo.containsKey(key)) {
      undo.put(key, storms.get(key));
    }
  }

  /** Storm is about to roll back, which does no harm twice. */
  void beforeRollback() {
    if (keepsObjects) {
      storms.rollback();
      wasRolledBack = true;
    }
  }

  void allOrNothing(Runnable handler) {
    Map<Object, @Nullable Object> before = new HashMap<>();
    undo = before;
    try {
      handler.run();
    } catch (RuntimeException e) {
      before.forEach(
          (key, value) -> {
            if (value == null) {
              storms.delete(key);
            } else {
              storms.put(key, value);
            }
          });
      throw e;
    } finally {
      undo = null;
    }
  }
}
