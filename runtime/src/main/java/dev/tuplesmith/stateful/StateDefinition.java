package dev.tuplesmith.stateful;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.state.StoredForm;
import dev.tuplesmith.internal.component.state.TaskState;
import dev.tuplesmith.topology.Checked;
import org.apache.storm.state.KeyValueState;

/**
 * The state of a {@link TypedStatefulBolt} or a {@link TypedPersistentWindowedBolt}, and its hooks.
 * A task has one key-value state. All of this can be called only while {@code define} runs.
 *
 * <p>A key is a {@code String}, a box of a whole number, a {@code Character}, a {@code Boolean}, or
 * a schema of scalars, enums, lists and records. Any other is refused with an {@code
 * IllegalArgumentException}, since equal keys might not find one entry. A value of a schema can be
 * read after the schema has changed. A value of another class is stored as plain Storm stores it.
 */
public final class StateDefinition {
  private final TaskState state;

  StateDefinition(TaskState state) {
    this.state = state;
  }

  /** The task's state, with plain keys and values. */
  public <K, V> KeyValueState<K, V> keyValue(Class<K> keys, Class<V> values) {
    return defining().view(StoredForm.ofKeys(keys), StoredForm.of(values));
  }

  /** The task's state, with values of a schema. */
  public <K, V> KeyValueState<K, V> keyValue(Class<K> keys, Schema<V> values) {
    return defining().view(StoredForm.ofKeys(keys), StoredForm.of(values));
  }

  /** The task's state, with keys of a schema. */
  public <K, V> KeyValueState<K, V> keyValue(Schema<K> keys, Class<V> values) {
    return defining().view(StoredForm.ofKeys(keys), StoredForm.of(values));
  }

  /** The task's state, with keys and values of schemas. */
  public <K, V> KeyValueState<K, V> keyValue(Schema<K> keys, Schema<V> values) {
    return defining().view(StoredForm.ofKeys(keys), StoredForm.of(values));
  }

  /** Runs the hook when the stored state can first be read, before any input. */
  public void onInit(Checked.Runnable hook) {
    defining().addInitHook(hook);
  }

  /**
   * Runs the hook with a checkpoint's number before it is prepared, which is the last moment to
   * put.
   */
  public void beforePrepare(Checked.Consumer<Long> hook) {
    defining().addPrepareHook(hook);
  }

  /** Runs the hook with a checkpoint's number before it is committed. */
  public void beforeCommit(Checked.Consumer<Long> hook) {
    defining().addCommitHook(hook);
  }

  /** Runs the hook before the state goes back to the last commit. */
  public void beforeRollback(Checked.Runnable hook) {
    defining().addRollbackHook(hook);
  }

  private TaskState defining() {
    return state.requireDefining();
  }
}
