package dev.tuplesmith;

import dev.tuplesmith.internal.codec.Field;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A field of a schema, to group on: one of a generated class's {@code Keys}.
 *
 * @param <T> the schema's type
 */
public final class Key<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Schema<T> schema;
  private final String name;

  Key(Schema<T> schema, String name) {
    this.schema = schema;
    this.name = name;
  }

  /** The schema that has this field. */
  public Schema<T> schema() {
    return schema;
  }

  /** The field's name in Storm. */
  public String name() {
    return name;
  }

  /** The field with its type. */
  public Field field() {
    return schema.codec().fields().get(schema.fields().fieldIndex(name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key<?> that && schema == that.schema && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return 31 * schema.fingerprint() + name.hashCode();
  }

  @Override
  public String toString() {
    return schema + "." + name;
  }
}
