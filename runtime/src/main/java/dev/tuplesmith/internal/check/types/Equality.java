package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.classes.ClassCodec;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the types that two streams give to one key. */
public final class Equality {
  /** Each hashes a number as the {@code int} that it is. */
  private static final Set<Class<?>> SMALL = Set.of(Byte.class, Short.class, Integer.class);

  private record Pair(Codec<?> left, Codec<?> right) {}

  private Equality() {}

  /** Whether the same number, anywhere in the key, can have two hashes. */
  public static boolean hashApart(Codec<?> left, Codec<?> right) {
    return leaves(left, right).stream()
        .anyMatch(
            pair ->
                isNumber(pair.left)
                    && isNumber(pair.right)
                    && pair.left.javaType() != pair.right.javaType()
                    && !SMALL.containsAll(List.of(pair.left.javaType(), pair.right.javaType())));
  }

  /** Why {@code equals} is false for all values of the two types, or null if it need not be. */
  public static @Nullable String whyNever(Codec<?> left, Codec<?> right) {
    for (Pair pair : leaves(left, right)) {
      if (!mayHold(pair.left, pair.right) && !mayHold(pair.right, pair.left)) {
        return "it is %s here, and %s there".formatted(left, right);
      }
    }
    Codec<?> type = exact(left);
    boolean byIdentity =
        type.kind() == Kind.ARRAY
            || (type instanceof ClassCodec<?> plain
                && !plain.hasOwnEquals()
                && !type.javaType().isRecord());
    return byIdentity ? type + " is compared by identity" : null;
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
        && switch (one.kind()) {
          case LIST, SET, MAP, ARRAY -> true;
          case STRUCT, SEALED -> one.javaType() == other.javaType();
          case ADAPTED -> one.javaType() == Optional.class && other.javaType() == Optional.class;
          case SCALAR, NULLABLE, ENUM, THRIFT, OPAQUE, SERIALIZED, OPEN, MESSAGE -> false;
        };
  }

  private static Codec<?> exact(Codec<?> type) {
    boolean wraps =
        type.kind() == Kind.NULLABLE || (type.kind() == Kind.OPEN && !type.parts().isEmpty());
    return wraps ? exact(type.parts().get(0)) : type;
  }
}
