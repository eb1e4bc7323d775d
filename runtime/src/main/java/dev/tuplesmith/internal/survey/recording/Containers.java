package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.codec.shared.Wrappers;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which collections and maps can be read without running a user's iterator, which may be
 * lazy, endless or good for one use.
 */
final class Containers {
  private static final Pattern WRAPPER =
      Pattern.compile(
          "java\\.util\\.Collections\\$(Unmodifiable|Synchronized|Checked|\\w*SetFromMap|AsLIFO).*");

  /** These may stand for any container, and do not show which. */
  private static final Pattern VIEW =
      Pattern.compile(
          "java\\.util\\.(Abstract\\w+\\$|ReverseOrder).*|com\\.google\\.common\\.collect\\.(?!\\w*Immutable).*");

  private static final Pattern LIBRARY =
      Pattern.compile(
          "(com\\.google\\.common\\.collect\\.|dev\\.tuplesmith\\.wire\\.|clojure\\.lang\\.Persistent).*");

  private enum Sort {
    KNOWN,
    WRAPPER,
    VIEW,
    USERS
  }

  private static final ClassValue<Sort> SORTS =
      new ClassValue<>() {
        @Override
        protected Sort computeValue(Class<?> type) {
          if (WRAPPER.matcher(type.getName()).matches()) {
            return Sort.WRAPPER;
          } else if (VIEW.matcher(type.getName()).matches()) {
            return Sort.VIEW;
          }
          return isLibrarys(type) || iteratesAsTheJdkDoes(type) ? Sort.KNOWN : Sort.USERS;
        }
      };

  private Containers() {}

  /** Whether its fields are a library's own business. */
  static boolean isLibrarys(Class<?> type) {
    return LIBRARY.matcher(type.getName()).matches();
  }

  private static boolean iteratesAsTheJdkDoes(Class<?> type) {
    try {
      return Stream.of(type.getMethods())
          .filter(method -> List.of("size", "iterator", "entrySet").contains(method.getName()))
          .allMatch(method -> Typability.isJdk(method.getDeclaringClass()));
    } catch (LinkageError namesAMissingClass) {
      return false;
    }
  }

  static boolean isContainer(Object value) {
    return value instanceof Collection || value instanceof Map;
  }

  /** Whether it is a class of the user's that has its own way to iterate. */
  static boolean isUsers(Object container) {
    return SORTS.get(container.getClass()) == Sort.USERS;
  }

  static boolean mayBeOpened(Object container) {
    return switch (SORTS.get(container.getClass())) {
      case KNOWN -> true;
      case WRAPPER -> mayOpenWrapper(container);
      case VIEW, USERS -> false;
    };
  }

  private static boolean mayOpenWrapper(Object wrapper) {
    Object wrapped;
    try {
      wrapped = Wrappers.wrappedBy(wrapper);
    } catch (RuntimeException showsNothing) {
      return false;
    }
    // An immutable collection shows its serial form in place of itself.
    return wrapped != null
        && (isContainer(wrapped)
            ? mayBeOpened(wrapped)
            : Typability.isJdk(wrapped.getClass()) || isLibrarys(wrapped.getClass()));
  }

  /** Of one that may not be opened. A list, a set or a map promises to stay as it is when read. */
  static boolean mayBeUsedUp(Object container) {
    return !(container instanceof List || container instanceof Set || container instanceof Map);
  }
}
