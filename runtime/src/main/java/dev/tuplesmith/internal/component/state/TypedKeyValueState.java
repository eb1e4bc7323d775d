package dev.tuplesmith.internal.component.state;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.storm.state.KeyValueState;
import org.jspecify.annotations.Nullable;

/** Storm's store, seen with the types of its keys and values. */
final class TypedKeyValueState<K, V> implements KeyValueState<K, V> {
  private final Supplier<Store> store;
  private final StoredForm<K> keys;
  private final StoredForm<V> values;

  TypedKeyValueState(Supplier<Store> store, StoredForm<K> keys, StoredForm<V> values) {
    this.store = store;
    this.keys = keys;
    this.values = values;
  }

  private Object storedKey(K key) {
    return keys.store(requireNonNull(key, "A state's key must not be null"));
  }

  private @Nullable V load(@Nullable Object stored) {
    return stored == null ? null : values.load(stored);
  }

  @Override
  public void put(K key, V value) {
    store
        .get()
        .put(
            storedKey(key),
            values.store(requireNonNull(value, "A state's value must not be null. Use delete")));
  }

  @Override
  public @Nullable V get(K key) {
    return load(store.get().get(storedKey(key)));
  }

  @Override
  public V get(K key, V otherwise) {
    V value = get(key);
    return value != null ? value : otherwise;
  }

  @Override
  public @Nullable V delete(K key) {
    return load(store.get().delete(storedKey(key)));
  }

  @Override
  public Iterator<Map.Entry<K, V>> iterator() {
    return Upgrade.usersEntries(store.get())
        .map(entry -> Map.entry(keys.load(entry.getKey()), values.load(entry.getValue())))
        .iterator();
  }

  @Override
  public void prepareCommit(long transaction) {
    store.get().prepareCommit(transaction);
  }

  @Override
  public void commit(long transaction) {
    store.get().commit(transaction);
  }

  @Override
  public void commit() {
    store.get().commit();
  }

  @Override
  public void rollback() {
    store.get().rollback();
  }
}
