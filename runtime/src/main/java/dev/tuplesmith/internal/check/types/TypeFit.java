package dev.tuplesmith.internal.check.types;

import static dev.tuplesmith.internal.kryo.ValueClasses.isOpaque;

import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Foretells, from two declared types, what {@link Codec#accept} will say of the values. */
public final class TypeFit {
  /** Whether the values that are sent can be read, from best to worst. */
  public enum Verdict {
    ALWAYS,
    UNKNOWN,
    UNLESS_NULL,
    NOT
  }

  /**
   * Two types to compare.
   *
   * @param asItIs whether the reader gets the very value, as it does inside a class, so that no
   *     number is widened
   */
  private record Pair(Codec<?> sent, Codec<?> read, boolean asItIs) {}

  /**
   * The pairs that are known to fit less than always. A pair inside itself fits until it is here.
   */
  private final Map<Pair, Verdict> known = new HashMap<>();

  private final Set<Pair> visited = new HashSet<>();
  private boolean changed;

  private TypeFit() {}

  /** Each round visits a pair once. Verdicts only get worse, so the rounds come to an end. */
  public static Verdict of(Codec<?> sent, Field read) {
    TypeFit fit = new TypeFit();
    Verdict verdict;
    do {
      fit.changed = false;
      fit.visited.clear();
      verdict = fit.ofField(sent, read, false);
    } while (fit.changed && verdict != Verdict.NOT);
    return verdict;
  }

  /** Whether a type that does not fix its values' class may hold an object of this one. */
  public static boolean mayBe(Codec<?> type, Class<?> wanted) {
    return isUnknown(type) && mayOverlap(type.javaType(), wanted);
  }

  /** The type of the values that are not null. */
  public static Codec<?> present(Codec<?> type) {
    return type.kind() == Kind.NULLABLE ? type.parts().get(0) : type;
  }

  private Verdict ofField(Codec<?> sent, Field read, boolean asItIs) {
    return fit(read.isOptional() ? present(sent) : sent, read.codec(), asItIs);
  }

  private Verdict fit(Codec<?> sent, Codec<?> read, boolean asItIs) {
    Pair pair = new Pair(sent, read, asItIs);
    Verdict before = known.getOrDefault(pair, Verdict.ALWAYS);
    if (sent == read || !visited.add(pair)) {
      return before;
    }
    Verdict verdict = fitPresent(present(sent), present(read), asItIs);
    if (sent.kind() == Kind.NULLABLE && read.kind() != Kind.NULLABLE) {
      verdict = worst(Stream.of(verdict, Verdict.UNLESS_NULL));
    }
    if (verdict != before) {
      known.put(pair, verdict);
      changed = true;
    }
    return verdict;
  }

  private Verdict fitPresent(Codec<?> sent, Codec<?> read, boolean asItIs) {
    // An open type's subclasses fit wherever the class itself does.
    if (sent.kind() == Kind.SEALED || (sent.kind() == Kind.OPEN && !isUnknown(sent))) {
      return worst(sent.parts().stream().map(each -> fit(each, read, asItIs)));
    }
    boolean isInstance = read.javaType().isAssignableFrom(sent.javaType());
    if (isUnknown(read) && isInstance) {
      return Verdict.ALWAYS;
    }
    if (isUnknown(sent)) {
      boolean mayBeName = read.kind() == Kind.ENUM && mayBe(sent, String.class);
      return mayBeName || mayBe(sent, read.javaType()) ? Verdict.UNKNOWN : Verdict.NOT;
    }
    return switch (read.kind()) {
      case SCALAR -> when(isInstance || (!asItIs && read.isWiderThan(sent)));
      case ENUM -> sent.javaType() == String.class && !asItIs ? Verdict.UNKNOWN : when(isInstance);
      case LIST, SET, MAP, ARRAY -> isInstance ? ofParts(sent, read, asItIs) : Verdict.NOT;
      case STRUCT -> isInstance ? ofStructs(sent, (StructCodec<?>) read, asItIs) : Verdict.NOT;
      case SEALED ->
          read.parts().stream()
              .map(each -> fit(sent, each, asItIs))
              .min(Comparator.naturalOrder())
              .orElse(Verdict.NOT);
      case OPEN ->
          sent.javaType() == read.javaType()
              ? fit(sent, read.parts().get(0), true)
              : when(isInstance);
      case ADAPTED ->
          isInstance && read.javaType() == Optional.class
              ? fit(sent.parts().get(0), read.parts().get(0), true)
              : when(isInstance);
      case NULLABLE, THRIFT, MESSAGE, OPAQUE, SERIALIZED -> when(isInstance);
    };
  }

  private Verdict ofParts(Codec<?> sent, Codec<?> read, boolean asItIs) {
    if (sent.kind() == Kind.ADAPTED) {
      return Verdict.UNKNOWN; // Its one part is its wire type, not its elements'.
    }
    return worst(
        IntStream.range(0, read.parts().size())
            .mapToObj(
                i -> {
                  Codec<?> part = read.parts().get(i);
                  // A shared collection converts numbers, but leaves the records in it alone.
                  boolean leftAlone =
                      Contents.isShared(read) && present(part).javaType().isRecord();
                  return fit(sent.parts().get(i), part, asItIs || leftAlone);
                }));
  }

  /** The classes fit, but a generic one's fields differ with its type arguments. */
  private Verdict ofStructs(Codec<?> sent, StructCodec<?> read, boolean asItIs) {
    if (sent.javaType() != read.javaType() || sent.kind() != Kind.STRUCT) {
      return Verdict.ALWAYS;
    }
    List<Field> fields = read.fields();
    List<Codec<?>> parts = sent.parts();
    if (parts.size() != fields.size()) {
      return Verdict.UNKNOWN; // One of the two is stale, which is reported by itself.
    }
    boolean shared = asItIs || Contents.isShared(read);
    return worst(
        IntStream.range(0, fields.size())
            .mapToObj(i -> ofField(parts.get(i), fields.get(i), shared)));
  }

  private static boolean isUnknown(Codec<?> type) {
    return isOpaque(type) || (type.kind() == Kind.OPEN && type.parts().isEmpty());
  }

  /** Whether an object of the first class, or of a subclass, can be read as the second. */
  private static boolean mayOverlap(Class<?> sent, Class<?> read) {
    return sent.isAssignableFrom(read)
        || read.isAssignableFrom(sent)
        || (sent.isInterface() && !Modifier.isFinal(read.getModifiers()))
        || (read.isInterface() && !Modifier.isFinal(sent.getModifiers()));
  }

  private static Verdict when(boolean fits) {
    return fits ? Verdict.ALWAYS : Verdict.NOT;
  }

  private static Verdict worst(Stream<Verdict> verdicts) {
    return verdicts.max(Comparator.naturalOrder()).orElse(Verdict.ALWAYS);
  }
}
