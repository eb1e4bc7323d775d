package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.check.types.TypeFit.Verdict;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Foretells what {@link Codec#accept} will say of the values that a survey saw. */
public final class ObservedFit {
  /** The worst verdict, and the class or the null that earns it. */
  public record Outcome(Verdict verdict, String culprit) {}

  private static final Outcome FITS = new Outcome(Verdict.ALWAYS, "");

  private ObservedFit() {}

  /** Empty if this class path lacks the class. Nothing of it runs. */
  public static Optional<Class<?>> classOf(Tally seen) {
    return classNamed(seen.name());
  }

  public static Optional<Class<?>> classNamed(String name) {
    if (name.endsWith("[]")) {
      String component = name.substring(0, name.length() - 2);
      return Stream.<Class<?>>of(
              boolean.class,
              byte.class,
              short.class,
              char.class,
              int.class,
              long.class,
              float.class,
              double.class)
          .filter(primitive -> primitive.getName().equals(component))
          .findFirst()
          .or(() -> classNamed(component))
          .map(Class::arrayType);
    }
    try {
      return Optional.of(
          Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
    } catch (ClassNotFoundException | LinkageError notHere) {
      return Optional.empty();
    }
  }

  public static Outcome of(SeenValues seen, Codec<?> read, boolean takesNull) {
    Stream<Outcome> nulls =
        seen.nulls() > 0 && !takesNull && !read.isNullable()
            ? Stream.of(new Outcome(Verdict.UNLESS_NULL, "null"))
            : Stream.empty();
    return worst(
        Stream.concat(nulls, seen.classes().stream().map(each -> of(each, read.present()))));
  }

  private static Outcome worst(Stream<Outcome> all) {
    return all.max(Comparator.comparing(Outcome::verdict)).orElse(FITS);
  }

  private static Outcome of(Tally seen, Codec<?> read) {
    Class<?> type = classOf(seen).orElse(null);
    if (type == null) {
      return new Outcome(Verdict.UNKNOWN, seen.name());
    } else if (!read.javaType().isAssignableFrom(type)) {
      return new Outcome(conversion(type, read), seen.name());
    }
    List<Note> parts =
        switch (read.kind()) {
          case LIST, SET, ARRAY -> List.of(Note.ELEMENTS);
          case MAP -> List.of(Note.KEYS, Note.VALUES);
          case SCALAR,
              NULLABLE,
              ENUM,
              STRUCT,
              SEALED,
              OPEN,
              ADAPTED,
              THRIFT,
              MESSAGE,
              OPAQUE,
              SERIALIZED ->
              List.of();
        };
    return worst(
        IntStream.range(0, parts.size())
            .boxed()
            .flatMap(
                i ->
                    seen.all(parts.get(i)).stream()
                        .map(place -> of(new SeenValues(place), read.parts().get(i), false)))
            .map(
                inside ->
                    new Outcome(
                        inside.verdict, inside.culprit + " inside its " + type.getSimpleName())));
  }

  private static Verdict conversion(Class<?> type, Codec<?> read) {
    if (Numbers.widens(type, read.javaType())) {
      return Verdict.ALWAYS;
    }
    boolean mayConvert =
        read.kind() == Kind.ENUM
            ? type == String.class
            : read.kind() == Kind.SCALAR && isNumber(read.javaType()) && isNumber(type);
    return mayConvert ? Verdict.UNKNOWN : Verdict.NOT;
  }

  public static boolean isNumber(Class<?> type) {
    return Number.class.isAssignableFrom(type)
        && Scalars.all().stream().anyMatch(scalar -> scalar.javaType() == type);
  }
}
