package dev.tuplesmith.internal.component.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.state.Serializer;
import org.apache.storm.task.TopologyContext;
import org.jspecify.annotations.Nullable;

/** One task's store, once Storm has handed it over, and the hooks of its checkpoints. */
public final class TaskState {
  private static final Set<Class<?>> IMMUTABLE =
      Set.of(String.class, Long.class, Integer.class, Double.class, Boolean.class);

  private final List<Runnable> initHooks = new ArrayList<>();
  private final List<Consumer<Long>> prepareHooks = new ArrayList<>();
  private final List<Consumer<Long>> commitHooks = new ArrayList<>();
  private final List<Runnable> rollbackHooks = new ArrayList<>();
  private boolean isDefined;
  private @Nullable Upgrade upgrade;
  private Serializer<Object> serializer = new DefaultStateSerializer<>();
  private volatile @Nullable Store store;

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
    if (upgrade != null) {
      throw new IllegalStateException("A task has one key-value state, so call keyValue once");
    }
    upgrade = new Upgrade(keyForm, valueForm);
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

  private Store store() {
    Store opened = store;
    if (opened == null) {
      throw new IllegalStateException(
          "Storm has not opened the state yet. Use it in handlers, or in onInit");
    }
    return opened;
  }

  public void prepare(Map<String, Object> conf, TopologyContext context) {
    serializer = new DefaultStateSerializer<>(conf, context);
  }

  public void open(KeyValueState<Object, Object> storms) {
    Store opened = new Store(storms, this::copy);
    if (upgrade != null) {
      upgrade.open(opened);
    }
    store = opened;
    initHooks.forEach(Runnable::run);
  }

  public boolean isOpen() {
    return store != null;
  }

  private Object copy(Object value) {
    return IMMUTABLE.contains(value.getClass())
        ? value
        : serializer.deserialize(serializer.serialize(value));
  }

  /** Undoes the handler's changes if it throws, so that it can run again. */
  public void allOrNothing(Runnable handler) {
    if (store == null) {
      handler.run();
    } else {
      store.allOrNothing(handler);
    }
  }

  public void beforePrepare(long transaction) {
    prepareHooks.forEach(hook -> hook.accept(transaction));
    if (upgrade != null) {
      upgrade.run(store());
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
      store.beforeRollback();
    }
  }
}
