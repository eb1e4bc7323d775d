package dev.tuplesmith.internal.component.state;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.storm.state.InMemoryKeyValueState;
import org.apache.storm.state.KeyValueState;
import org.jspecify.annotations.Nullable;

/**
 * Storm's store, made to hold values. The default store keeps the very objects that it is given,
 * where a rollback cannot undo a change to them, so they are copied as any other store would.
 */
final class Store implements KeyValueState<Object, Object> {
  private final KeyValueState<Object, Object> storms;
  private final UnaryOperator<Object> copier;
  private final boolean keepsObjects;
  private boolean wasRolledBack;

  /** What each key held before the handler that is running changed it, if that may be undone. */
  private @Nullable Map<Object, @Nullable Object> undo;

  Store(KeyValueState<Object, Object> storms, UnaryOperator<Object> copier) {
    this.storms = storms;
    keepsObjects = storms instanceof InMemoryKeyValueState;
    this.copier = keepsObjects ? copier : UnaryOperator.identity();
  }

  @Override
  public @Nullable Object get(Object key) {
    Object value = storms.get(key);
    return value == null ? null : copier.apply(value);
  }

  @Override
  public Object get(Object key, Object otherwise) {
    Object value = get(key);
    return value == null ? otherwise : value;
  }

  @Override
  public void put(Object key, Object value) {
    beforeChanging(key);
    storms.put(key, copier.apply(value));
  }

  @Override
  public @Nullable Object delete(Object key) {
    beforeChanging(key);
    Object value = storms.delete(key);
    return value == null ? null : copier.apply(value);
  }

  Stream<Map.Entry<Object, Object>> entries() {
    return StreamSupport.stream(storms.spliterator(), false)
        .map(entry -> Map.entry(entry.getKey(), copier.apply(entry.getValue())));
  }

  @Override
  public Iterator<Map.Entry<Object, Object>> iterator() {
    return entries().iterator();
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

  @Override
  public void prepareCommit(long transaction) {
    storms.prepareCommit(transaction);
  }

  @Override
  public void commit(long transaction) {
    storms.commit(transaction);
  }

  @Override
  public void commit() {
    storms.commit();
  }

  @Override
  public void rollback() {
    storms.rollback();
    wasRolledBack = keepsObjects;
  }

  /** Storm is about to roll its own store back, which does no harm twice. */
  void beforeRollback() {
    if (keepsObjects) {
      rollback();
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
