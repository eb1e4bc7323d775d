package dev.tuplesmith.internal.component.state;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.state.KeyValueState;
import org.jspecify.annotations.Nullable;

/** One task's store, once Storm has handed it over, and the hooks of its checkpoints. */
public final class TaskState {
  /** Holds the shape of a schema's keys. No such key is a string. */
  static final String SHAPE_KEY = "tuplesmith key shape";

  private final List<Runnable> initHooks = new ArrayList<>();
  private final List<Consumer<Long>> prepareHooks = new ArrayList<>();
  private final List<Consumer<Long>> commitHooks = new ArrayList<>();
  private final List<Runnable> rollbackHooks = new ArrayList<>();
  private boolean isDefined;
  private @Nullable StoredForm<?> keys;
  private volatile @Nullable KeyValueState<Object, Object> store;

  /** Ends the definition. */
  public void close() {
    isDefined = true;
  }

  public TaskState requireDefining() {
    if (isDefined) {
      throw new IllegalStateException("The state and its hooks can be set only while define runs");
    }
    return this;
  }

  public <K, V> KeyValueState<K, V> view(StoredForm<K> keyForm, StoredForm<V> valueForm) {
    if (keys != null) {
      throw new IllegalStateException("A task has one key-value state, so call keyValue once");
    }
    keys = keyForm;
    return new TypedKeyValueState<>(this::store, keyForm, valueForm);
  }

  public void addInitHook(Runnable hook) {
    initHooks.add(hook);
  }

  public void addPrepareHook(Consumer<Long> hook) {
    prepareHooks.add(hook);
  }

  public void addCommitHook(Consumer<Long> hook) {
    commitHooks.add(hook);
  }

  public void addRollbackHook(Runnable hook) {
    rollbackHooks.add(hook);
  }

  private KeyValueState<Object, Object> store() {
    KeyValueState<Object, Object> opened = store;
    if (opened == null) {
      throw new IllegalStateException(
          "Storm has not opened the state yet. Use it in handlers, or in onInit");
    }
    return opened;
  }

  private List<String> shape() {
    return keys == null ? List.of() : keys.shape();
  }

  public void open(KeyValueState<Object, Object> opened) {
    if (keys != null) {
      requireKeysAreFound(opened, keys);
    }
    store = opened;
    initHooks.forEach(Runnable::run);
  }

  /** A field that may be absent can be added, since absent fields are not stored. */
  private void requireKeysAreFound(KeyValueState<Object, Object> opened, StoredForm<?> form) {
    boolean fits;
    String was;
    if (opened.get(SHAPE_KEY) instanceof List<?> stored) {
      List<String> lost = stored.stream().map(String::valueOf).map(TaskState::required).toList();
      fits =
          shape().stream().map(TaskState::required).toList().containsAll(lost)
              && shape().stream()
                  .allMatch(line -> line.endsWith(SchemaKeys.OPTIONAL) || stored.contains(line));
      was = "keys of the shape " + stored;
    } else {
      Iterator<Map.Entry<Object, Object>> entries = opened.iterator();
      Object first = entries.hasNext() ? entries.next().getKey() : null;
      fits = first == null || form.isPlain(first);
      was = first == null ? "" : "keys of " + first.getClass().getTypeName();
    }
    if (!fits) {
      throw new IllegalStateException(
          "The state holds %s, which %s would not find. Keep the key's fields, or give the bolt a new id to start with empty state."
              .formatted(
                  was, shape().isEmpty() ? "these plain keys" : "keys of the shape " + shape()));
    }
  }

  private static String required(String line) {
    return line.endsWith(SchemaKeys.OPTIONAL) ? line.substring(0, line.length() - 1) : line;
  }

  /** The shape goes into each checkpoint, since a rollback may have taken it out. */
  public void beforePrepare(long transaction) {
    prepareHooks.forEach(hook -> hook.accept(transaction));
    if (!shape().isEmpty()) {
      store().put(SHAPE_KEY, new ArrayList<>(shape()));
    }
  }

  /** Storm also commits and rolls back what an earlier run left, before it opens the state. */
  public void beforeCommit(long transaction) {
    if (store != null) {
      commitHooks.forEach(hook -> hook.accept(transaction));
    }
  }

  public void beforeRollback() {
    if (store != null) {
      rollbackHooks.forEach(Runnable::run);
    }
  }
}
