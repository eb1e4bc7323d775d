package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Numbers;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the runtime knows of one field type: how its values are checked, written, read, compared
 * and hashed. Codecs are thread-safe. {@link Codecs} makes them.
 *
 * @param <T> the type of the values
 */
public abstract class Codec<T extends @Nullable Object> extends ValueRules<T> {
  // No member types: generated codecs would inherit them, and they would hide users' types.

  private final Kind kind;
  private final Class<?> javaType;

  /** Not for applications: descriptors know only the codecs that {@link Codecs} makes. */
  protected Codec(Kind kind, Class<?> javaType) {
    this.kind = kind;
    this.javaType = javaType;
  }

  /** The family of this type. */
  public final Kind kind() {
    return kind;
  }

  /** The declared class of the values, boxed and erased. */
  public final Class<?> javaType() {
    return javaType;
  }

  /** The types directly inside this one. A recursive type leads back to itself. */
  public List<Codec<?>> parts() {
    return List.of();
  }

  /** This type and every type inside it, at any depth, each once. */
  @Override
  public final List<Codec<?>> reachable() {
    List<Codec<?>> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      found.get(i).parts().stream().filter(part -> !found.contains(part)).forEach(found::add);
    }
    return found;
  }

  /** Whether this is a number type that holds every value of the other, narrower one. */
  public final boolean isWiderThan(Codec<?> other) {
    return Numbers.widens(other.javaType, javaType);
  }

  /** Writes a value that {@link #accept} returned. */
  public abstract void write(WireWriter out, T value);

  /** Reads a value. */
  public abstract T read(WireReader in);

  /**
   * Checks a value at every depth, converts numbers where nothing is lost and enums from their
   * names, and replaces collections with immutable snapshots.
   *
   * @param name what to call the value in an error
   * @throws InvalidValueException if the value does not fit
   */
  public final T accept(@Nullable Object value, String name) {
    try {
      return accept(value, name, Expansion.WATCHED);
    } catch (Expansion.Suspected large) {
      return acceptLarge(value, name);
    } catch (InvalidValueException e) {
      throw discreet(e);
    }
  }

  private T acceptLarge(@Nullable Object value, String name) {
    try {
      Expansion.measure(this, value, name);
      return accept(value, name, 0);
    } catch (InvalidValueException e) {
      throw discreet(e);
    }
  }

  /** As {@link #accept}, for a sensitive field: an error shows no part of the value. */
  public final T acceptSensitive(@Nullable Object value, String name) {
    try {
      return accept(value, name);
    } catch (InvalidValueException e) {
      throw e.withoutValues();
    }
  }

  /** Whether two values have the same content, arrays included. */
  public boolean equal(T left, T right) {
    return Objects.equals(left, right);
  }

  /** A hash of the value's content, the same in every JVM unless an opaque value is in it. */
  public int hash(T value) {
    return Objects.hashCode(value);
  }

  /** For a container, which holds its elements as objects and accepted each of them. */
  @SuppressWarnings("unchecked")
  public final Codec<@Nullable Object> erased() {
    return (Codec<@Nullable Object>) this;
  }

  /** The type much as Java writes it, with {@code ?} after one that may be null. */
  @Override
  public String toString() {
    return javaType.getSimpleName();
  }
}
