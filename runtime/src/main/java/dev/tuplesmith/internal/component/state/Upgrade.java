package dev.tuplesmith.internal.component.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes sure that what a store holds suits today's types. The store is read through only when those
 * are not the ones that it last had. See "Keys of typed state" in docs/reference/wire-format.md.
 */
record Upgrade(StoredForm<?> keys, StoredForm<?> values) {
  /** No user's key is a list of odd length. */
  private static final List<String> VERSIONS_KEY = List.of("tuplesmith versions");

  /** Stored state may have this entry, which is not read. */
  private static final String SHAPE_KEY = "tuplesmith key shape";

  static Stream<Map.Entry<Object, Object>> usersEntries(Store store) {
    return store
        .entries()
        .filter(entry -> !VERSIONS_KEY.equals(entry.getKey()))
        .filter(entry -> !(SHAPE_KEY.equals(entry.getKey()) && entry.getValue() instanceof List));
  }

  void open(Store store) {
    // Plain keys have no version, but are all of one class.
    if (keys.version().isEmpty()) {
      usersEntries(store).findFirst().ifPresent(entry -> keys.requireFound(entry.getKey()));
    }
    run(store);
  }

  /** Runs before each checkpoint too, since a rollback may have undone it. */
  void run(Store store) {
    Object versionsKey = new ArrayList<>(VERSIONS_KEY);
    // Values follow their schema by themselves, so it only matters whether they have one.
    String versions = keys.version() + (values.version().isEmpty() ? "" : "+");
    if (versions.equals(store.get(versionsKey) instanceof String stored ? stored : "")) {
      return;
    }
    Map<Object, Object> renewed = new HashMap<>();
    usersEntries(store)
        .forEach(
            entry -> {
              keys.requireFound(entry.getKey());
              values.renew(entry.getValue()).ifPresent(value -> renewed.put(entry.getKey(), value));
            });
    renewed.forEach(store::put);
    if (versions.isEmpty()) {
      store.delete(versionsKey);
    } else {
      store.put(versionsKey, versions);
    }
  }
}
