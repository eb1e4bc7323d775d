package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.DefaultMethod;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One field of a schema or of a nested record or class. */
public final class Field {
  /**
   * For {@link StructCodec#assemble}: leaves a class's optional field as its constructor set it.
   */
  public static final Object UNSET = new Object();

  /**
   * What a builder holds in a required number at first. Every type from int up holds it exactly.
   */
  public static final int UNSET_NUMBER = Integer.MIN_VALUE;

  private final String name;
  private final Codec<?> codec;
  private final boolean optional;
  private final List<String> aliases;
  private final String javaName;
  private final String declaredType;
  private final boolean sensitive;

  /** Takes the record or class whose field this is. */
  private final @Nullable Function<Class<?>, @Nullable Object> fallback;

  private Field(
      String name,
      Codec<?> codec,
      boolean optional,
      List<String> aliases,
      String javaName,
      String declaredType,
      boolean sensitive,
      @Nullable Function<Class<?>, @Nullable Object> fallback) {
    this.name = name;
    this.codec = codec;
    this.optional = optional;
    this.aliases = aliases;
    this.javaName = javaName;
    this.declaredType = declaredType;
    this.sensitive = sensitive;
    this.fallback = fallback;
  }

  /** A field that a stream must have. */
  public static Field required(String name, Codec<?> codec, String... aliases) {
    return new Field(name, codec, false, List.of(aliases), name, "", false, null);
  }

  /** A field that a stream may lack or hold null in: an {@code Optional}, or one with a default. */
  public static Field optional(String name, Codec<?> codec, String... aliases) {
    return new Field(name, codec, true, List.of(aliases), name, "", false, null);
  }

  /** Refuses a builder's number that neither its setter nor reflection has set. */
  public static void requireSet(boolean bySetter, double number, String message) {
    if (!bySetter && number == UNSET_NUMBER) {
      throw new NullPointerException(message);
    }
  }

  /**
   * This field, with how its class declared it when the schema was compiled.
   *
   * @param declaredType the simple names in its type, such as {@code Map String int[]}
   */
  public Field declaredAs(String javaName, String declaredType) {
    return new Field(name, codec, optional, aliases, javaName, declaredType, sensitive, fallback);
  }

  /** This field, with the name of its accessor where that is not its name in Storm. */
  public Field declaredAs(String javaName) {
    return declaredAs(javaName, declaredType);
  }

  /** This field, marked as one whose value is never shown. */
  public Field sensitive() {
    return new Field(name, codec, optional, aliases, javaName, declaredType, true, fallback);
  }

  /** This field of a record or a class, with a default that cannot change, or {@link #UNSET}. */
  public Field orElse(Object constant) {
    return new Field(
        name, codec, optional, aliases, javaName, declaredType, sensitive, owner -> constant);
  }

  /** This field of a record or a class, with the default that this static method of it returns. */
  public Field orElseCall(String method) {
    return new Field(
        name,
        codec,
        optional,
        aliases,
        javaName,
        declaredType,
        sensitive,
        new DefaultMethod(method));
  }

  /** Whether it has the default of a record or a class. An interface applies its own. */
  public boolean hasFallback() {
    return fallback != null;
  }

  /** What the field is given, or its default. A null that the field can hold is a value. */
  public @Nullable Object orDefault(@Nullable Object given, Class<?> owner) {
    return fallback != null && (given == UNSET || (given == null && !codec.isNullable()))
        ? fallback.apply(owner)
        : given;
  }

  /** Whether this field's value is never shown. */
  public boolean isSensitive() {
    return sensitive;
  }

  /** The name that {@link #declaredAs} was given, or else the name in Storm. */
  public String javaName() {
    return javaName;
  }

  /** The type that {@link #declaredAs} was given, or else nothing. */
  public String declaredType() {
    return declaredType;
  }

  /** The field's name in Storm. */
  public String name() {
    return name;
  }

  /** The type of the values that this field emits; nullable for an {@code Optional}. */
  public Codec<?> codec() {
    return codec;
  }

  /** Whether a stream may lack this field, or hold null in it. */
  public boolean isOptional() {
    return optional;
  }

  /** The names that this field had in earlier versions. */
  public List<String> aliases() {
    return aliases;
  }

  @Override
  public String toString() {
    return name + ": " + codec;
  }
}
