package dev.tuplesmith.jackson;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that each of Jackson's rules of inclusion leaves out. */
final class Blanks {
  private static final Set<Object> EMPTY_OPTIONALS =
      Set.of(Optional.empty(), OptionalInt.empty(), OptionalLong.empty(), OptionalDouble.empty());
  private static final Set<Object> ZEROS = Set.of(false, '\0', (byte) 0, (short) 0, 0, 0L, 0f, 0d);

  private Blanks() {}

  /** It compares and does not hash, since the hash of a URL looks up its host. */
  private static boolean isAmong(Set<Object> blanks, Object value) {
    return blanks.stream().anyMatch(blank -> blank.equals(value));
  }

  static boolean isAbsent(@Nullable Object value) {
    return value == null || isAmong(EMPTY_OPTIONALS, value);
  }

  static boolean isEmpty(@Nullable Object value) {
    return isAbsent(value)
        || "".equals(value)
        || (value instanceof Collection<?> elements && elements.isEmpty())
        || (value instanceof Map<?, ?> map && map.isEmpty())
        || (value != null && value.getClass().isArray() && Array.getLength(value) == 0);
  }

  static boolean isEmptyOrZero(@Nullable Object value) {
    return value == null || isEmpty(value) || isAmong(ZEROS, value);
  }
}
