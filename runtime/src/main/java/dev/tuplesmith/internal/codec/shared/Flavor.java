package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.value.Misfits;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A class of collection or map that a frame can stand for by a number, and how to make one.
 *
 * @param type what a reader can cast the result to
 * @param finish turns what the maker made, once it is filled, into the result
 */
record Flavor(int id, Class<?> type, Maker maker, UnaryOperator<Object> finish) {
  /** Stands for the field's own class. */
  static final int DECLARED = 0;

  /** Kryo's bytes follow, in place of a count and the elements. */
  static final int KRYO = 1;

  /** Set in the number of a flavor that an order follows. */
  static final int SORTED = 0x40;

  static final int ACCESS_ORDER = 31;
  static final int FIRST_SHOWN_AS_JSON = 36;
  private static final int LAST_SHOWN_AS_JSON = 41;
  static final int FIRST_HIDDEN = 52;

  /** Makes an empty, mutable container. */
  interface Maker {
    Object make(int count, @Nullable Comparator<Object> order, Class<?> keyType);
  }

  Flavor(int id, Class<?> type, Maker maker) {
    this(id, type, maker, UnaryOperator.identity());
  }

  /** Of a class with a constructor that takes nothing; null if it has none that can be called. */
  static @Nullable Flavor byConstructor(int id, Class<?> type) {
    Constructor<?> constructor =
        Stream.of(type.getDeclaredConstructors())
            .filter(each -> each.getParameterCount() == 0 && each.trySetAccessible())
            .findFirst()
            .orElse(null);
    if (constructor == null || Modifier.isAbstract(type.getModifiers())) {
      return null;
    }
    return new Flavor(id, type, (count, order, keyType) -> emptied(construct(constructor)));
  }

  private static Object construct(Constructor<?> constructor) {
    try {
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw Misfits.failed(constructor + " failed", Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  /** A constructor may put in entries that the sender had removed. */
  private static Object emptied(Object container) {
    if (container instanceof Map<?, ?> map) {
      map.clear();
    } else {
      ((Collection<?>) container).clear();
    }
    return container;
  }

  /** A new container with these elements, or keys and values in turn. */
  @SuppressWarnings("unchecked") // A new container takes anything.
  Object holding(
      @Nullable Object[] parts, int room, @Nullable Comparator<Object> order, Class<?> keyType) {
    Object container = maker.make(room, order, keyType);
    if (container instanceof Map) {
      for (int i = 0; i < parts.length; i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) container).put(parts[i], parts[i + 1]);
      }
    } else {
      ((Collection<@Nullable Object>) container).addAll(Arrays.asList(parts));
    }
    return finish.apply(container);
  }

  /** Whether it finds, orders or shows its content in another way than the usual classes do. */
  boolean hasOwnAnswers() {
    return isSorted()
        || id == ACCESS_ORDER
        || (id >= FIRST_SHOWN_AS_JSON && id <= LAST_SHOWN_AS_JSON);
  }

  /** Whether it stands for a class that one of the JDK's factories returns, such as List.of. */
  boolean isHidden() {
    return id >= FIRST_HIDDEN && id < SORTED;
  }

  boolean isSorted() {
    return (id & SORTED) != 0;
  }

  /** Whether only the field's type can tell a reader which enum it holds. */
  boolean needsEnum() {
    return type == EnumSet.class || type == EnumMap.class;
  }
}
