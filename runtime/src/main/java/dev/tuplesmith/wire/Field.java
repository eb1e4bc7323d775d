package dev.tuplesmith.wire;

import java.util.List;

/** One field of a schema or of a nested record. */
public final class Field {
  private final String name;
  private final Codec<?> codec;
  private final boolean optional;
  private final List<String> aliases;

  private Field(String name, Codec<?> codec, boolean optional, String... aliases) {
    this.name = name;
    this.codec = codec;
    this.optional = optional;
    this.aliases = List.of(aliases);
  }

  /** A field that a stream must have. */
  public static Field required(String name, Codec<?> codec, String... aliases) {
    return new Field(name, codec, false, aliases);
  }

  /** A field that a stream may lack or hold null in: an {@code Optional}, or one with a default. */
  public static Field optional(String name, Codec<?> codec, String... aliases) {
    return new Field(name, codec, true, aliases);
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
