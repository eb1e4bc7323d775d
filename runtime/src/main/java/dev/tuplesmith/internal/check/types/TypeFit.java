package dev.tuplesmith.internal.check.types;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
   * How a pair's verdict follows from those of the pairs inside it.
   *
   * @param best what it is if those fit always
   * @param anyWillDo whether the best of them counts, and not the worst
   */
  private record Rule(Verdict best, List<Pair> inside, boolean anyWillDo) {}

  private TypeFit() {}

  /** Types may be recursive, so every pair starts as fitting, and a misfit spreads outwards. */
  public static Verdict of(Codec<?> sent, Field read) {
    Pair root = pairOf(sent, read, false);
    Map<Pair, Rule> rules = new HashMap<>();
    Map<Pair, List<Pair>> outer = new HashMap<>();
    Deque<Pair> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Pair pair = pending.remove();
      if (!rules.containsKey(pair)) {
        Rule rule = ruleOf(pair);
        rules.put(pair, rule);
        rule.inside.forEach(part -> outer.computeIfAbsent(part, p -> new ArrayList<>()).add(pair));
        pending.addAll(rule.inside);
      }
    }
    Map<Pair, Verdict> verdicts = new HashMap<>();
    pending.addAll(rules.keySet());
    while (!pending.isEmpty()) {
      Pair pair = pending.remove();
      Verdict verdict = apply(requireNonNull(rules.get(pair)), verdicts);
      if (verdict != verdicts.getOrDefault(pair, Verdict.ALWAYS)) {
        verdicts.put(pair, verdict);
        pending.addAll(outer.getOrDefault(pair, List.of()));
      }
    }
    return verdicts.getOrDefault(root, Verdict.ALWAYS);
  }

  /** Whether a type that does not fix its values' class may hold an object of this one. */
  public static boolean mayBe(Codec<?> type, Class<?> wanted) {
    return isUnknown(type) && mayOverlap(type.javaType(), wanted);
  }

  private static Verdict apply(Rule rule, Map<Pair, Verdict> verdicts) {
    Verdict inside =
        rule.inside.stream()
            .map(part -> verdicts.getOrDefault(part, Verdict.ALWAYS))
            .max(
                rule.anyWillDo
                    ? Comparator.<Verdict>reverseOrder()
                    : Comparator.<Verdict>naturalOrder())
            .orElse(rule.anyWillDo ? Verdict.NOT : Verdict.ALWAYS);
    return Collections.max(List.of(rule.best, inside));
  }

  private static Pair pairOf(Codec<?> sent, Field read, boolean asItIs) {
    return new Pair(read.isOptional() ? sent.present() : sent, read.codec(), asItIs);
  }

  private static Rule ruleOf(Pair pair) {
    if (pair.sent == pair.read) {
      return settled(Verdict.ALWAYS);
    }
    Rule rule = ofPresent(pair.sent.present(), pair.read.present(), pair.asItIs);
    boolean refusesNull = pair.sent.isNullable() && !pair.read.isNullable();
    return refusesNull && rule.best != Verdict.NOT
        ? new Rule(Verdict.UNLESS_NULL, rule.inside, rule.anyWillDo)
        : rule;
  }

  private static Rule ofPresent(Codec<?> sent, Codec<?> read, boolean asItIs) {
    // An open type's subclasses fit wherever the class itself does.
    if (sent.kind() == Kind.SEALED || (sent.kind() == Kind.OPEN && !isUnknown(sent))) {
      return allOf(sent.parts().stream().map(each -> new Pair(each, read, asItIs)));
    }
    boolean isInstance = read.javaType().isAssignableFrom(sent.javaType());
    if (isUnknown(read) && isInstance) {
      return settled(Verdict.ALWAYS);
    }
    if (isUnknown(sent)) {
      boolean mayBeName = read.kind() == Kind.ENUM && mayBe(sent, String.class);
      return settled(mayBeName || mayBe(sent, read.javaType()) ? Verdict.UNKNOWN : Verdict.NOT);
    }
    return switch (read.kind()) {
      case SCALAR -> when(isInstance || (!asItIs && read.isWiderThan(sent)));
      case ENUM ->
          sent.javaType() == String.class && !asItIs ? settled(Verdict.UNKNOWN) : when(isInstance);
      case LIST, SET, MAP, ARRAY -> isInstance ? ofParts(sent, read, asItIs) : when(false);
      case STRUCT -> isInstance ? ofStructs(sent, (StructCodec<?>) read, asItIs) : when(false);
      case SEALED ->
          new Rule(
              Verdict.ALWAYS,
              read.parts().stream().map(each -> new Pair(sent, each, asItIs)).toList(),
              /* anyWillDo= */ true);
      case OPEN ->
          sent.javaType() == read.javaType()
              ? allOf(Stream.of(new Pair(sent, read.parts().get(0), true)))
              : when(isInstance);
      case ADAPTED ->
          isInstance && read.javaType() == Optional.class
              ? allOf(Stream.of(new Pair(sent.parts().get(0), read.parts().get(0), true)))
              : when(isInstance);
      case NULLABLE, THRIFT, MESSAGE, OPAQUE, SERIALIZED -> when(isInstance);
    };
  }

  private static Rule ofParts(Codec<?> sent, Codec<?> read, boolean asItIs) {
    if (sent.kind() == Kind.ADAPTED || sent.parts().size() != read.parts().size()) {
      return settled(Verdict.UNKNOWN); // Its parts are not its elements' types.
    }
    return allOf(
        IntStream.range(0, read.parts().size())
            .mapToObj(
                i -> {
                  Codec<?> part = read.parts().get(i);
                  // A shared collection converts numbers, but leaves the records in it alone.
                  boolean leftAlone = read.isShared() && part.present().javaType().isRecord();
                  return new Pair(sent.parts().get(i), part, asItIs || leftAlone);
                }));
  }

  /** The classes fit, but a generic one's fields differ with its type arguments. */
  private static Rule ofStructs(Codec<?> sent, StructCodec<?> read, boolean asItIs) {
    if (sent.javaType() != read.javaType() || sent.kind() != Kind.STRUCT) {
      return settled(Verdict.ALWAYS);
    }
    List<Field> fields = read.fields();
    List<Codec<?>> parts = sent.parts();
    if (parts.size() != fields.size()) {
      return settled(Verdict.UNKNOWN); // One of the two is stale, which is reported by itself.
    }
    boolean shared = asItIs || read.isShared();
    return allOf(
        IntStream.range(0, fields.size())
            .mapToObj(i -> pairOf(parts.get(i), fields.get(i), shared)));
  }

  private static boolean isUnknown(Codec<?> type) {
    return type.isOpaque() || (type.kind() == Kind.OPEN && type.declaredPart() == null);
  }

  /** Whether an object of the first class, or of a subclass, can be read as the second. */
  private static boolean mayOverlap(Class<?> sent, Class<?> read) {
    return sent.isAssignableFrom(read)
        || read.isAssignableFrom(sent)
        || (sent.isInterface() && !Modifier.isFinal(read.getModifiers()))
        || (read.isInterface() && !Modifier.isFinal(sent.getModifiers()));
  }

  private static Rule when(boolean fits) {
    return settled(fits ? Verdict.ALWAYS : Verdict.NOT);
  }

  private static Rule settled(Verdict verdict) {
    return new Rule(verdict, List.of(), /* anyWillDo= */ false);
  }

  private static Rule allOf(Stream<Pair> inside) {
    return new Rule(Verdict.ALWAYS, inside.toList(), /* anyWillDo= */ false);
  }
}
