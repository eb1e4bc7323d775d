package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Lookups;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a codec that only the runtime calls. Generated codecs inherit it, so it has no member
 * types, which would hide users' types.
 */
public abstract class ValueRules<T extends @Nullable Object> {
  /** Worked out on first use, when recursive types can be named. A race does no harm. */
  private @Nullable Boolean holdsSecrets;

  /** This type and every type inside it. */
  public abstract List<? extends ValueRules<?>> reachable();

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
      known = reachable().stream().anyMatch(ValueRules::hasSensitiveField);
      holdsSecrets = known;
    }
    return known;
  }

  /** Whether a value's own {@code toString} may show a secret, be it one in an open field. */
  public final boolean mayShowSecret(T value) {
    return SecretSearch.finds(this, value);
  }

  /** The exception to throw for a value that does not fit this type. */
  protected final InvalidValueException discreet(InvalidValueException misfit) {
    return holdsSecrets() ? misfit.withoutValues() : misfit;
  }

  /** Checks and converts a value that stands inside this many structs. */
  public abstract T accept(@Nullable Object value, int depth);

  /** Accepts the value of the field with this name. */
  public final T accept(@Nullable Object value, String name, int depth) {
    T accepted = acceptPart(value, name, depth);
    Object table = accepted == value ? null : tableWithOwnLookups(value);
    if (table != null) {
      Lookups.warn(name, this, table);
    }
    return accepted;
  }

  public final T acceptPart(@Nullable Object value, String step, int depth) {
    try {
      return accept(value, depth);
    } catch (InvalidValueException e) {
      throw e.within(step);
    }
  }

  public final T acceptElement(@Nullable Object value, int index, int depth) {
    try {
      return accept(value, depth);
    } catch (InvalidValueException e) {
      throw e.within("[" + index + "]");
    }
  }

  /** The value, with a copy in place of each opaque value whose field names a copier. */
  public T copy(T value) {
    return value;
  }

  /** A value as text, with the content of arrays. */
  public String show(T value) {
    return String.valueOf(value);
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

  /** Whether a snapshot of a set or a map is made of this type's values, outside any struct. */
  public boolean copiesTables() {
    return false;
  }

  /**
   * One of those sets and maps in a value that fits, if its snapshot would find keys differently.
   */
  public @Nullable Object tableWithOwnLookups(@Nullable Object value) {
    return null;
  }

  /** What a descriptor says of a type that has neither parts nor names. */
  public String label() {
    return "";
  }

  /** The names of a struct's fields, an enum's constants or a sealed type's cases. */
  public List<String> names() {
    return List.of();
  }

  /** Whether this very type, and not one inside it, has a copier. */
  public boolean namesCopier() {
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
}
