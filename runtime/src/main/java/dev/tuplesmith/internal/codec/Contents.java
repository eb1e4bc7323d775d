package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.type.Kind;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares, hashes and shows containers by the codecs of what they hold. */
public final class Contents {
  private Contents() {}

  /** The type that descriptors see: an adapter's wire type, or else the type itself. */
  public static Codec<?> onTheWire(Codec<?> codec) {
    return codec.kind() == Kind.ADAPTED ? onTheWire(codec.parts().get(0)) : codec;
  }

  /** The elements, or keys and values in turn. Another thread may be changing the container. */
  public static @Nullable Object[] flatten(Object container) {
    if (!(container instanceof Map<?, ?> map)) {
      return container instanceof Object[] array
          ? Arrays.copyOf(array, array.length, Object[].class)
          : ((Collection<?>) container).toArray();
    }
    Gatherer gatherer = new Gatherer(map.size());
    map.forEach(gatherer);
    return gatherer.parts();
  }

  private static final class Gatherer implements BiConsumer<@Nullable Object, @Nullable Object> {
    private @Nullable Object[] parts;
    private int end;

    Gatherer(int entries) {
      parts = new Object[2 * entries];
    }

    @Override
    public void accept(@Nullable Object key, @Nullable Object value) {
      if (end == parts.length) {
        parts = Arrays.copyOf(parts, 2 * end + 2);
      }
      parts[end] = key;
      parts[end + 1] = value;
      end += 2;
    }

    @Nullable Object[] parts() {
      return end == parts.length ? parts : Arrays.copyOf(parts, end);
    }
  }

  /** Whether these are the very same objects, in the same order. */
  public static boolean areSame(@Nullable Object[] left, @Nullable Object[] right) {
    return Arrays.equals(left, right, (one, other) -> one == other ? 0 : 1);
  }

  public static void visit(Codec<?> element, Collection<?> elements, PartVisitor visitor) {
    int index = 0;
    for (Object each : elements) {
      visitor.visit("[" + index++ + "]", element, each);
    }
  }

  public static void visitEntries(
      Codec<?> keys, Codec<?> values, Map<?, ?> map, PartVisitor visitor) {
    int index = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String step = "[" + (entry.getKey() instanceof String key ? key : index) + "]";
      visitor.visit(step + ".key", keys, entry.getKey());
      visitor.visit(step, values, entry.getValue());
      index++;
    }
  }

  public static boolean equalInOrder(
      Codec<@Nullable Object> element, Collection<?> left, Collection<?> right) {
    Iterator<?> others = right.iterator();
    return left.size() == right.size()
        && left.stream().allMatch(each -> element.equal(each, others.next()));
  }

  @SuppressWarnings("UndefinedEquals") // Both are sets.
  public static boolean equalInAnyOrder(
      Codec<@Nullable Object> element, Collection<?> left, Collection<?> right) {
    if (Content.goesByEquals(element) && left instanceof Set<?> set) {
      return set.equals(right);
    }
    return Content.countAll(left, each -> new Content(element, each))
        .equals(Content.countAll(right, each -> new Content(element, each)));
  }

  @SuppressWarnings("NullAway") // It does not see that the codec takes null.
  public static boolean equalEntries(
      Codec<@Nullable Object> keys,
      Codec<@Nullable Object> values,
      Map<?, ?> left,
      Map<?, ?> right) {
    if (Content.goesByEquals(keys)) {
      // A look-up would move the entries of a map that is in access order.
      Map<?, ?> others = new HashMap<>(right);
      return left.size() == right.size()
          && left.entrySet().stream()
              .allMatch(
                  entry ->
                      others.containsKey(entry.getKey())
                          && values.equal(entry.getValue(), others.get(entry.getKey())));
    }
    Function<Map.Entry<?, ?>, Object> content =
        entry -> List.of(new Content(keys, entry.getKey()), new Content(values, entry.getValue()));
    return Content.countAll(left.entrySet(), content)
        .equals(Content.countAll(right.entrySet(), content));
  }

  public static int hashInOrder(Codec<@Nullable Object> element, Collection<?> elements) {
    int hash = 1;
    for (Object each : elements) {
      hash = 31 * hash + element.hash(each);
    }
    return hash;
  }

  public static int hashInAnyOrder(Codec<@Nullable Object> element, Collection<?> elements) {
    return elements.stream().mapToInt(element::hash).sum();
  }

  public static int hashEntries(
      Codec<@Nullable Object> keys, Codec<@Nullable Object> values, Map<?, ?> map) {
    return map.entrySet().stream()
        .mapToInt(entry -> keys.hash(entry.getKey()) ^ values.hash(entry.getValue()))
        .sum();
  }

  public static String show(Codec<@Nullable Object> element, Collection<?> elements) {
    if (Secrets.isMarked(elements.getClass())) {
      return Withheld.VALUE;
    }
    return elements.stream().map(element::showPart).collect(Collectors.joining(", ", "[", "]"));
  }

  public static String showEntries(
      Codec<@Nullable Object> keys, Codec<@Nullable Object> values, Map<?, ?> map) {
    if (Secrets.isMarked(map.getClass())) {
      return Withheld.VALUE;
    }
    return map.entrySet().stream()
        .map(entry -> keys.showPart(entry.getKey()) + "=" + values.showPart(entry.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  public static String shapeName(Codec<?> container) {
    return container.label()
        + container.javaType().getSimpleName()
        + container.parts().stream()
            .map(Codec::shapeName)
            .collect(Collectors.joining(", ", "<", ">"));
  }
}
