package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.json.tree.JsonSource;
import org.jspecify.annotations.Nullable;

/** The JSON form of one type, in both directions. JSON is held as maps, lists and scalars. */
public interface Form {
  @Nullable Object write(@Nullable Object value);

  /** Gives a value that the type's codec accepts. */
  @Nullable Object read(@Nullable Object json, JsonSource source);

  /** Whether this key of a map can be a name in an object. */
  default boolean isName(@Nullable Object key) {
    return false;
  }

  /** Whether an empty map with such keys is an object. */
  default boolean hasNames() {
    return false;
  }

  default String writeName(@Nullable Object key) {
    return String.valueOf(write(key));
  }

  default @Nullable Object readName(String name, JsonSource source) {
    return read(name, source);
  }
}
