package dev.tuplesmith.internal.json.tree;

import dev.tuplesmith.internal.codec.value.Collisions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks JSON's objects and arrays, and adds each step to the path of a failure. */
public final class JsonTrees {
  private JsonTrees() {}

  public static Map<?, ?> object(@Nullable Object json) {
    if (json instanceof Map<?, ?> object) {
      return object;
    }
    throw JsonMisfit.expected("an object", json);
  }

  public static List<?> array(@Nullable Object json) {
    if (json instanceof List<?> array) {
      return array;
    }
    throw JsonMisfit.expected("an array", json);
  }

  public static List<@Nullable Object> mapElements(
      Collection<?> elements, Function<@Nullable Object, @Nullable Object> change) {
    List<@Nullable Object> changed = new ArrayList<>(elements.size());
    for (Object element : elements) {
      try {
        changed.add(change.apply(element));
      } catch (RuntimeException e) {
        throw JsonMisfit.from(e).within(changed.size());
      }
    }
    return changed;
  }

  public static void forEachMember(
      @Nullable Object json, BiConsumer<String, @Nullable Object> action) {
    for (Map.Entry<?, ?> member : object(json).entrySet()) {
      String name = String.valueOf(member.getKey());
      try {
        action.accept(name, member.getValue());
      } catch (RuntimeException e) {
        throw JsonMisfit.from(e).within(name);
      }
    }
  }

  /** Reads a map from an object, or from an array of pairs. */
  public static Map<@Nullable Object, @Nullable Object> readMap(
      @Nullable Object json,
      Function<String, @Nullable Object> names,
      Function<@Nullable Object, @Nullable Object> keys,
      Function<@Nullable Object, @Nullable Object> values) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    if (!(json instanceof List<?> pairs)) {
      Collisions collisions = Collisions.among(object(json).size());
      forEachMember(
          json,
          (name, value) -> put(map, collisions.admit(names.apply(name)), values.apply(value)));
      return map;
    }
    Collisions collisions = Collisions.among(pairs.size());
    mapElements(
        pairs,
        each -> {
          if (!(each instanceof List<?> pair) || pair.size() != 2) {
            throw JsonMisfit.expected("an array of a key and a value", each);
          }
          put(map, collisions.admit(keys.apply(pair.get(0))), values.apply(pair.get(1)));
          return pair;
        });
    return map;
  }

  /** Writes a map as an object, or as an array of pairs. */
  public static Object writeMap(
      Map<?, ?> map,
      boolean keysAreNames,
      Function<@Nullable Object, @Nullable Object> keys,
      Function<@Nullable Object, @Nullable Object> values) {
    if (!keysAreNames) {
      return mapElements(
          map.entrySet(),
          each -> {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) Objects.requireNonNull(each);
            return Arrays.asList(keys.apply(entry.getKey()), values.apply(entry.getValue()));
          });
    }
    Map<@Nullable Object, @Nullable Object> object = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String name = String.valueOf(keys.apply(entry.getKey()));
      try {
        put(object, name, values.apply(entry.getValue()));
      } catch (RuntimeException e) {
        throw JsonMisfit.from(e).within(name);
      }
    }
    return object;
  }

  public static Set<@Nullable Object> distinct(List<@Nullable Object> elements) {
    Set<@Nullable Object> set = new LinkedHashSet<>();
    Collisions collisions = Collisions.among(elements.size());
    for (Object element : elements) {
      if (!set.add(collisions.admit(element))) {
        throw JsonMisfit.of("the set already has this element").within(set.size());
      }
    }
    return set;
  }

  public static JsonMisfit missing() {
    return JsonMisfit.of("it is required, but is missing");
  }

  public static JsonMisfit repeated() {
    return JsonMisfit.of("it is given twice");
  }

  private static void put(
      Map<@Nullable Object, @Nullable Object> map, @Nullable Object key, @Nullable Object value) {
    int size = map.size();
    map.put(key, value);
    if (map.size() == size) {
      throw repeated();
    }
  }
}
