package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Numbers;
import dev.tuplesmith.internal.type.Type;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the runtime knows of one field type: how its values are checked, written, read, compared
 * and hashed. Codecs are thread-safe.
 *
 * @param <T> the type of the values
 */
public abstract class Codec<T extends @Nullable Object> implements Type {
  // No member types: generated codecs would inherit them, and they would hide users' types.

  private final Kind kind;
  private final Class<?> javaType;

  /** Worked out on first use, when recursive types can be named. A race does no harm. */
  private @Nullable Boolean holdsSecrets;

  protected Codec(Kind kind, Class<?> javaType) {
    this.kind = kind;
    this.javaType = javaType;
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  /** The declared class of the values, boxed and erased. */
  public final Class<?> javaType() {
    return javaType;
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of();
  }

  /** This type and every type inside it, at any depth, each once. */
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

  /** As {@link #accept}, for a part of a shared object, which is checked only as it is written. */
  public final T acceptWatched(@Nullable Object value) {
    try {
      return accept(value, Expansion.WATCHED);
    } catch (Expansion.Suspected large) {
      Expansion.measure(this, value, toString());
      return accept(value, 0);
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
      throw Misfits.withoutValues(e);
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

  /** Whether this very type, and not one inside it, has a sensitive field. */
  public boolean hasSensitiveField() {
    return false;
  }

  /**
   * Whether a field at any depth is sensitive. An error about such a type shows no value at all,
   * since a secret may be what stands in the wrong field.
   */
  public final boolean holdsSecrets() {
    Boolean known = holdsSecrets;
    if (known == null) {
      known = reachable().stream().anyMatch(Codec::hasSensitiveField);
      holdsSecrets = known;
    }
    return known;
  }

  /** Whether a value's own {@code toString} may show a secret, be it one in an open field. */
  public final boolean mayShowSecret(T value) {
    return SecretSearch.finds(this, value) || Secrets.mayBeIn(value);
  }

  /** The exception to throw for a value that does not fit this type. */
  protected final InvalidValueException discreet(InvalidValueException misfit) {
    return holdsSecrets() ? Misfits.withoutValues(misfit) : misfit;
  }

  /** Checks and converts a value that stands inside this many structs. */
  public abstract T accept(@Nullable Object value, int depth);

  /** Accepts the value of the field or the part with this name. */
  public final T accept(@Nullable Object value, String name, int depth) {
    try {
      return accept(value, depth);
    } catch (InvalidValueException e) {
      throw e.within(name);
    }
  }

  public final T acceptElement(@Nullable Object value, int index, int depth) {
    try {
      return accept(value, depth);
    } catch (InvalidValueException e) {
      throw e.within("[" + index + "]");
    }
  }

  /** A value as text, with the content of arrays. */
  public String show(T value) {
    return kind == Kind.ENUM ? Secrets.show(value) : String.valueOf(value);
  }

  /** As {@link #show}, for a value inside another: a record's own {@code toString} has the say. */
  public String showPart(T value) {
    return show(value);
  }

  /** As {@link #show}, but a struct's own {@code toString} is never asked. */
  public String showFields(T value) {
    return show(value);
  }

  /** What a struct holds in one of its fields, as text. */
  public String showField(int index, @Nullable Object held) {
    throw new IndexOutOfBoundsException(index);
  }

  /** Whether this is a collection that stands in place of a snapshot, and can be changed. */
  public boolean isOwnCollection(T value) {
    return false;
  }

  /** Whether writing fails by itself on any value that does not fit, so none need be accepted. */
  public boolean checksAsItWrites() {
    return false;
  }

  /** Shows the visitor what is directly inside a value of this type. */
  public void visitParts(T value, PartVisitor visitor) {}

  /** Refuses a loaded class that is no longer what the schema was compiled against. */
  public void verifyLoadedClass() {}

  /**
   * What the loaded class has gained or lost since then, that fails only the values which use it.
   */
  public List<String> changedMembers() {
    return List.of();
  }

  @Override
  public final boolean admits(Class<?> type) {
    return javaType.isAssignableFrom(type);
  }

  /** Whether a value of this class fits, but is not in any encoding of ours, so Kryo writes it. */
  public boolean leavesToKryo(Class<?> type) {
    return false;
  }

  /** This type without its null. */
  public Codec<?> present() {
    return this;
  }

  /** Whether its values are passed on as they are, and checked only as they are written. */
  public boolean isShared() {
    return false;
  }

  /**
   * The class that Kryo must know for a value that travels outside a frame. Null where there is
   * none: the hook registers snapshots, and the topology its opaque classes.
   */
  public @Nullable Class<?> ownClass() {
    return javaType;
  }

  /** How the hash of a repacked value's shape names this type. It is stored, and never changes. */
  public String shapeName() {
    return javaType.getSimpleName();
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
