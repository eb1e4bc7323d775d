package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import java.util.Objects;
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

  @Override
  public final boolean isOwnCollection(T container) {
    return !Origin.isReadOnly(container);
  }

  /**
   * Writes what stands before the count, and returns whether that and the content must follow.
   *
   * @param usual the origin that needs no mark
   */
  final boolean writeOrigin(WireWriter out, Object container, Origin usual) {
    // Any other was made by a record's constructor, which will make it again for the receiver.
    Object snapshot = Origin.snapshotIn(container);
    Origin origin = snapshot == null ? usual : Origin.of(snapshot, keyType());
    if (snapshot == null || origin == usual) {
      return true;
    } else if (origin.isForKryo(out.kryo(), this, snapshot)) {
      Origin.writeByKryo(out, AsSent.of(this, snapshot));
      return false;
    }
    origin.writeMark(out);
    return true;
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
    Origin origin = found.dependsOnKeys() && convertsKeys(given, accepted) ? Origin.UNKNOWN : found;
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
}
