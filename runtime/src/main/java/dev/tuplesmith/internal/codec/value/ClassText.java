package dev.tuplesmith.internal.codec.value;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** Searches a class's file for what reflection does not show. */
public final class ClassText {
  /** The whole code that a compiler writes for a record's toString: one dynamic call. */
  private static final Pattern COMPILERS_TO_STRING =
      Pattern.compile("\\x00{3}\\x07\\x2A\\xBA..\\x00{2}\\xB0", Pattern.DOTALL);

  /** The same for its equals. */
  private static final Pattern COMPILERS_EQUALS =
      Pattern.compile("\\x00{3}\\x08\\x2A\\x2B\\xBA..\\x00{2}\\xAC", Pattern.DOTALL);

  private static final ClassValue<Boolean> OWN_TO_STRING =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> record) {
          return hasOwn(record, COMPILERS_TO_STRING, "toString");
        }
      };

  private ClassText() {}

  public static boolean recordHasOwnToString(Class<?> record) {
    return OWN_TO_STRING.get(record);
  }

  public static boolean recordHasOwnEquals(Class<?> record) {
    return hasOwn(record, COMPILERS_EQUALS, "equals", Object.class);
  }

  private static boolean hasOwn(
      Class<?> record, Pattern compilers, String name, Class<?>... parameters) {
    try {
      // The compiler's is final, but so may the user's be.
      return !Modifier.isFinal(record.getMethod(name, parameters).getModifiers())
          || of(record).filter(text -> !compilers.matcher(text).find()).isPresent();
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has " + name, e);
    }
  }

  /**
   * False only if it is sure that neither the class nor its members have this annotation of ours.
   */
  public static boolean mayHaveAnnotation(Class<?> type, String simpleName) {
    return of(type)
        .map(text -> text.contains("tuplesmith/annotations/" + simpleName + ";"))
        .orElse(true);
  }

  private static Optional<String> of(Class<?> type) {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in == null
          ? Optional.empty()
          : Optional.of(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
