package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.type.Kind;
import java.util.Collection;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value that equals another by its codec's rule, so that arrays in sets and maps compare. */
@SuppressWarnings("NullAway") // It does not see that the codec takes null.
record Content(Codec<@Nullable Object> codec, @Nullable Object value) {
  /** Whether such values need no wrapper, which would hide their order from a hash table. */
  static boolean goesByEquals(Codec<?> codec) {
    Codec<?> present = codec.present();
    return present.kind() == Kind.SCALAR || present.kind() == Kind.ENUM;
  }

  /** Counts, since a set may hold two arrays with the same content. */
  static <E> Map<Object, Long> countAll(Collection<? extends E> all, Function<E, Object> content) {
    return all.stream().collect(Collectors.groupingBy(content, Collectors.counting()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Content that && codec.equal(value, that.value);
  }

  @Override
  public int hashCode() {
    return codec.hash(value);
  }
}
