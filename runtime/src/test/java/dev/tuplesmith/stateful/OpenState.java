package dev.tuplesmith.stateful;

import dev.tuplesmith.internal.component.state.TaskState;
import java.util.function.Function;
import org.apache.storm.state.KeyValueState;

/** Typed state on a store, which gets the calls that Storm makes for a task. */
final class OpenState<K, V> {
  final KeyValueState<K, V> state;
  private final TaskState task = new TaskState();
  private final KeyValueState<Object, Object> store;
  private long transaction;

  OpenState(
      KeyValueState<Object, Object> store, Function<StateDefinition, KeyValueState<K, V>> types) {
    this.store = store;
    state = types.apply(new StateDefinition(task));
    task.open(store);
  }

  void prepare() {
    task.beforePrepare(++transaction);
    store.prepareCommit(transaction);
  }

  void commit() {
    task.beforeCommit(transaction);
    store.commit(transaction);
  }

  void rollback() {
    task.beforeRollback();
    store.rollback();
  }
}
