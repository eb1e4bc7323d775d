package dev.tuplesmith.internal.codec.value;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the static method that a {@code Default} names. Generated code may not see its class. */
public final class DefaultMethod implements Function<Class<?>, @Nullable Object> {
  private final String name;

  /** Found on first use. A race only repeats the work. */
  private volatile @Nullable Method method;

  public DefaultMethod(String name) {
    this.name = name;
  }

  @Override
  public @Nullable Object apply(Class<?> owner) {
    Method known = method;
    if (known == null) {
      known = findIn(owner);
      method = known;
    }
    try {
      return known.invoke(null);
    } catch (IllegalAccessException | InvocationTargetException e) {
      throw Misfits.failed(
          "the default %s.%s() failed".formatted(owner.getSimpleName(), name),
          Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private Method findIn(Class<?> owner) {
    Method found =
        Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
            .flatMap(each -> Stream.of(each.getDeclaredMethods()))
            .filter(each -> each.getName().equals(name) && each.getParameterCount() == 0)
            .findFirst()
            .orElseThrow(() -> Misfits.stale(owner, "it lost the method " + name + "()"));
    found.trySetAccessible();
    return found;
  }
}
