package dev.tuplesmith.storm.tables;

import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the same questions to two values. Each is used up, since even a look-up may change a map.
 */
final class Questions {
  private static final List<Object> KEYS =
      Tables.WORDS.stream()
          .<Object>flatMap(word -> Stream.of(word, word.toUpperCase(Locale.ROOT)))
          .toList();

  private static final String FACTORY_MADE =
      "java.util.(ImmutableCollections|Arrays|Collections.(Empty|Singleton)).*";

  /** Whether the reader may cast the value and change it. */
  private final boolean isUntyped;

  private final List<String> differences = new ArrayList<>();

  private Questions(boolean isUntyped) {
    this.isUntyped = isUntyped;
  }

  static List<String> differences(Object original, Object got, boolean isUntyped) {
    Questions questions = new Questions(isUntyped);
    questions.compare(original, got);
    return questions.differences;
  }

  private void same(String question, @Nullable Object original, @Nullable Object got) {
    if (!Objects.equals(original, got)) {
      differences.add(question + ": " + original + " became " + got);
    }
  }

  private void compare(@Nullable Object original, @Nullable Object got) {
    if (original instanceof Map<?, ?> map && got instanceof Map<?, ?> other) {
      compareContainers(map, other, () -> compareMaps(map, other));
    } else if (original instanceof Set<?> set && got instanceof Set<?> other) {
      compareContainers(set, other, () -> compareKeys(set, other));
    } else if (original instanceof List<?> list
        && got instanceof List<?> other
        && list.size() == other.size()) {
      compareContainers(
          list,
          other,
          () -> IntStream.range(0, list.size()).forEach(i -> compare(list.get(i), other.get(i))));
    } else if (original instanceof org.json.JSONObject object) {
      same("similar", true, object.similar(got));
    } else {
      same("value", original, got);
      same("text", String.valueOf(original), String.valueOf(got));
    }
  }

  private void compareContainers(Object original, Object got, Runnable content) {
    same("letters of the text", letters(original), letters(got));
    content.run();
    if (isUntyped) {
      Class<?> type = original.getClass();
      boolean isNamed =
          Modifier.isPublic(type.getModifiers()) && !type.getName().contains("protobuf");
      if (isNamed || type.getName().matches(FACTORY_MADE)) {
        same("class", type, got.getClass());
      }
      for (Class<?> family :
          List.of(
              SortedMap.class,
              SortedSet.class,
              com.google.common.collect.ImmutableCollection.class)) {
        same("is a " + family, true, !family.isInstance(original) || family.isInstance(got));
      }
      same("is a snapshot", false, got.getClass().getName().startsWith("dev.tuplesmith.wire."));
      same("can be changed", true, !changes(original) || changes(got));
    }
  }

  /** The order of a hash table is no answer, so neither is that of its text. */
  private static String letters(Object value) {
    char[] letters = value.toString().toCharArray();
    Arrays.sort(letters);
    return new String(letters);
  }

  /** Leaves the content as it is. */
  static boolean changes(Object container) {
    try {
      if (container instanceof Map<?, ?> map) {
        map.putAll(Map.of());
      } else if (container instanceof List<?> list) {
        list.replaceAll(element -> element);
      } else {
        ((Collection<?>) container).removeIf(element -> false);
      }
      return true;
    } catch (UnsupportedOperationException immutable) {
      return false;
    }
  }

  private void compareKeys(Set<?> original, Set<?> got) {
    boolean isOrdered =
        original.spliterator().hasCharacteristics(Spliterator.ORDERED)
            && !original.getClass().getName().contains("ImmutableCollections");
    same(
        "keys",
        isOrdered ? new ArrayList<>(original) : new HashSet<>(original),
        isOrdered ? new ArrayList<>(got) : new HashSet<>(got));
    boolean ofNumbers = original.stream().anyMatch(BigDecimal.class::isInstance);
    for (Object key : ofNumbers ? List.of(new BigDecimal("1.00")) : KEYS) {
      same("contains " + key, original.contains(key), got.contains(key));
    }
  }

  private void compareMaps(Map<?, ?> original, Map<?, ?> got) {
    compareKeys(original.keySet(), got.keySet());
    for (Object key : KEYS) {
      same("finds " + key, original.get(key) != null, got.get(key) != null);
    }
    compareKeys(original.keySet(), got.keySet());
    Map<?, ?> values = new HashMap<>(got);
    new HashMap<>(original).forEach((key, value) -> compare(value, values.get(key)));
  }
}
