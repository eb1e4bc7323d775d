package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.value.Lookups;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A record's constructor may put a mutable collection in place of the snapshot that it is given.
 * Nothing can undo that, so such a record is never shared: whoever asks for it gets a new one.
 */
public final class OwnCopies {
  private OwnCopies() {}

  /** The accepted value itself, unless a change to it would show in the original. */
  @SuppressWarnings("unchecked") // A copy is of the same type.
  public static <T> T of(StructCodec<T> codec, T value) {
    return codec.mayHoldOwnCollections() ? (T) Objects.requireNonNull(copy(codec, value)) : value;
  }

  /** One field for untyped code, which can pass a snapshot on with no Kryo registration. */
  public static <T> @Nullable Object ofField(StructCodec<T> codec, T value, int index) {
    Object held = codec.get(value, index);
    return held != null && codec.mayHoldOwnCollections()
        ? snapshot(codec.fields().get(index).codec(), held)
        : held;
  }

  private static @Nullable Object snapshot(Codec<?> type, Object held) {
    Object copy = copy(type, held);
    Codec<?> present = type.present();
    if (present.isShared() || !present.kind().isCollectionOrMap()) {
      return copy;
    }
    // A constructor that chose such a comparator means its readers to have it.
    if (held instanceof SortedMap<?, ?> sorted && Lookups.areItsOwn(held)) {
      SortedMap<Object, Object> own = new TreeMap<>(erased(sorted.comparator()));
      own.putAll((Map<?, ?>) Objects.requireNonNull(copy));
      return own;
    } else if (held instanceof SortedSet<?> sorted && Lookups.areItsOwn(held)) {
      SortedSet<Object> own = new TreeSet<>(erased(sorted.comparator()));
      own.addAll((Set<?>) Objects.requireNonNull(copy));
      return own;
    }
    return type.accept(copy, 0);
  }

  @SuppressWarnings("unchecked") // It has compared these keys before.
  private static Comparator<Object> erased(Comparator<?> order) {
    return (Comparator<Object>) order;
  }

  private static boolean canChange(Codec<?> type, @Nullable Object value) {
    if (value == null || type.isShared()) {
      return false;
    }
    return switch (type.kind()) {
      case NULLABLE -> canChange(type.parts().get(0), value);
      case SEALED -> canChange(((SealedCodec) type).caseOf(value), value);
      case LIST, SET ->
          !Lookups.isImmutable(value) || anyCanChange(type.parts().get(0), (Collection<?>) value);
      case MAP ->
          !Lookups.isImmutable(value)
              || anyCanChange(type.parts().get(0), ((Map<?, ?>) value).keySet())
              || anyCanChange(type.parts().get(1), ((Map<?, ?>) value).values());
      case STRUCT -> aFieldCanChange(struct(type), value);
      case SCALAR, ARRAY, ENUM, THRIFT, OPAQUE, SERIALIZED, OPEN, ADAPTED, MESSAGE -> false;
    };
  }

  private static boolean anyCanChange(Codec<?> type, Collection<?> values) {
    if (type.kind() != Kind.SCALAR) {
      for (Object each : values) {
        if (canChange(type, each)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean aFieldCanChange(StructCodec<Object> struct, Object value) {
    // An interface's builder has accepted its fields, but a constructor may have made a record.
    if (!(value instanceof Record) && !struct.mayHoldOwnCollections()) {
      return false;
    }
    List<Field> fields = struct.fields();
    for (int i = 0; i < fields.size(); i++) {
      Codec<?> type = fields.get(i).codec();
      if (type.kind() != Kind.SCALAR && canChange(type, struct.get(value, i))) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Object copy(Codec<?> type, @Nullable Object value) {
    if (value == null || !canChange(type, value)) {
      return value;
    }
    List<Codec<?>> parts = type.parts();
    if (type.isNullable()) {
      return copy(parts.get(0), value);
    } else if (type instanceof SealedCodec sealed) {
      return copy(sealed.caseOf(value), value);
    } else if (type.kind() == Kind.STRUCT) {
      StructCodec<Object> struct = struct(type);
      return struct.assemble(
          IntStream.range(0, parts.size())
              .mapToObj(i -> copy(parts.get(i), struct.get(value, i)))
              .toArray());
    } else if (type.kind() == Kind.MAP) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      ((Map<?, ?>) value)
          .forEach((key, each) -> entries.put(copy(parts.get(0), key), copy(parts.get(1), each)));
      return type.accept(entries, 0);
    }
    Collection<@Nullable Object> elements =
        type.kind() == Kind.SET ? new LinkedHashSet<>() : new ArrayList<>();
    ((Collection<?>) value).forEach(each -> elements.add(copy(parts.get(0), each)));
    return type.accept(elements, 0);
  }

  @SuppressWarnings("unchecked") // It is given only its own values.
  private static StructCodec<Object> struct(Codec<?> type) {
    return (StructCodec<Object>) type;
  }
}
