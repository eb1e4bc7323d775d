package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.type.Kind;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Compares the types that two streams give to one key. */
public final class Equality {
  /** Each hashes a number that fits an {@code int} as that {@code int}. */
  private static final Set<Class<?>> SMALL =
      Set.of(Byte.class, Short.class, Integer.class, BigInteger.class);

  private record Pair(Codec<?> left, Codec<?> right) {}

  /** Two types in words that tell them apart. */
  public record Clash(String left, String right) {}

  private Equality() {}

  /** Present if the same number, anywhere in the key, can have two hashes. */
  public static Optional<Clash> hashApart(Codec<?> left, Codec<?> right) {
    return clash(
        left,
        right,
        pair ->
            isNumber(pair.left)
                && isNumber(pair.right)
                && pair.left.javaType() != pair.right.javaType()
                && !SMALL.containsAll(List.of(pair.left.javaType(), pair.right.javaType())));
  }

  /** Present if some part of one type has no value that the other's could equal. */
  public static Optional<Clash> neverEqual(Codec<?> left, Codec<?> right) {
    return clash(
        left, right, pair -> !mayHold(pair.left, pair.right) && !mayHold(pair.right, pair.left));
  }

  /** A generic record's name does not show its type arguments. */
  private static Optional<Clash> clash(Codec<?> left, Codec<?> right, Predicate<Pair> clashes) {
    return leaves(left, right).stream()
        .filter(clashes)
        .findFirst()
        .map(
            pair ->
                left.toString().equals(right.toString())
                    ? new Clash(left + " of " + pair.left, right + " of " + pair.right)
                    : new Clash(left.toString(), right.toString()));
  }

  private static boolean mayHold(Codec<?> type, Codec<?> other) {
    return type.javaType().isAssignableFrom(other.javaType())
        || TypeFit.mayBe(type, other.javaType())
        || (type.kind() == Kind.SEALED
            && type.parts().stream().anyMatch(each -> mayHold(other, each)));
  }

  private static boolean isNumber(Codec<?> type) {
    return type.kind() == Kind.SCALAR && Number.class.isAssignableFrom(type.javaType());
  }

  /** The parts that stand in the same place, as deep as the two types have one shape. */
  private static List<Pair> leaves(Codec<?> left, Codec<?> right) {
    List<Pair> leaves = new ArrayList<>();
    Set<Pair> seen = new HashSet<>();
    Deque<Pair> pending = new ArrayDeque<>(List.of(new Pair(left, right)));
    while (!pending.isEmpty()) {
      Pair next = pending.remove();
      Codec<?> one = exact(next.left);
      Codec<?> other = exact(next.right);
      if (one == other || !seen.add(new Pair(one, other))) {
        continue;
      }
      if (haveOneShape(one, other)) {
        for (int i = 0; i < one.parts().size(); i++) {
          pending.add(new Pair(one.parts().get(i), other.parts().get(i)));
        }
      } else {
        leaves.add(new Pair(one, other));
      }
    }
    return leaves;
  }

  private static boolean haveOneShape(Codec<?> one, Codec<?> other) {
    return one.kind() == other.kind()
        && one.parts().size() == other.parts().size()
        && switch (one.kind().layout()) {
          case COUNTED -> true;
          case FIELDS, CASE -> one.javaType() == other.javaType();
          case AS_PART -> one.javaType() == Optional.class && other.javaType() == Optional.class;
          case SCALAR, FLAGGED, CONSTANT, TAGGED, BYTES, KRYO, LONG_BYTES -> false;
        };
  }

  private static Codec<?> exact(Codec<?> type) {
    return type.kind() == Kind.OPEN && type.declaredPart() instanceof Codec<?> declared
        ? declared
        : type.isNullable() ? exact(type.present()) : type;
  }
}
