package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A list, a set or a map that a value holds as an immutable copy. Its {@link Origin} is written
 * first.
 */
abstract class SnapshotCodec<T> extends Codec<T> {
  private final List<Codec<?>> parts;

  SnapshotCodec(Kind kind, Class<?> type, List<Codec<?>> parts) {
    super(kind, type);
    this.parts = parts;
  }

  /** Takes accepted elements, or keys and values in turn. Null if two of them are equal. */
  abstract @Nullable T filled(Origin origin, @Nullable Object[] accepted);

  /** A snapshot that leaves the questions to the original, which holds the given parts. */
  abstract T asking(Origin origin, @Nullable Object[] given, @Nullable Object[] accepted);

  @Override
  public final @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public final String shapeName() {
    return Contents.shapeName(this);
  }

  @Override
  public final List<Codec<?>> parts() {
    return parts;
  }

  @Override
  public final boolean leavesToKryo(Class<?> type) {
    return javaType().isAssignableFrom(type) && Origin.needsKryo(type);
  }

  final Class<?> keyType() {
    return parts.get(0).javaType();
  }

  /** The elements, or keys and values in turn, as whoever answers for the container holds them. */
  static @Nullable Object[] partsOf(Object container, Origin origin) {
    return Contents.flatten(Objects.requireNonNullElse(origin.asked(), container));
  }

  /** The snapshot of a container, from what it holds and the accepted form of that. */
  final T snapshot(
      Object container, Origin found, @Nullable Object[] given, @Nullable Object[] accepted) {
    // No comparator or look-up of the original's knows what to do with keys of another class.
    Origin origin =
        found.dependsOnKeys() && convertsKeys(given, accepted) ? Origin.IMMUTABLE : found;
    T snapshot =
        origin.asked() == null ? filled(origin, accepted) : asking(origin, given, accepted);
    if (snapshot != null) {
      return snapshot;
    } else if (convertsKeys(given, accepted)) {
      throw Misfits.of(
          "two %s are equal, so one would be lost"
              .formatted(kind() == Kind.MAP ? "keys" : "elements"));
    }
    return asking(origin.sharing(container), given, accepted);
  }

  private boolean convertsKeys(@Nullable Object[] given, @Nullable Object[] accepted) {
    for (int i = 0; i < given.length; i += parts.size()) {
      Object key = given[i];
      if (key != null && !key.getClass().isInstance(accepted[i]) && !key.equals(accepted[i])) {
        return true;
      }
    }
    return false;
  }

  /** A snapshot like this container, with something of the same type in place of each part. */
  final T replacingParts(
      Object container, BiFunction<Codec<?>, @Nullable Object, @Nullable Object> change) {
    Origin origin = Origin.of(container, keyType()).detached();
    @Nullable Object[] given = partsOf(container, origin);
    @Nullable Object[] changed =
        Contents.flatten(
            Objects.requireNonNull(origin.asked() == null ? given : accept(container, 0)));
    for (int i = 0; i < changed.length; i++) {
      changed[i] = change.apply(parts.get(i % parts.size()), changed[i]);
    }
    return snapshot(container, origin, given, changed);
  }

  @Override
  public final T copy(T container) {
    return replacingParts(container, (type, part) -> type.erased().copy(part));
  }
}
