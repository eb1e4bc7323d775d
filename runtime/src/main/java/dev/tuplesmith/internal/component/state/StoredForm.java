package dev.tuplesmith.internal.component.state;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.frame.Definition;
import dev.tuplesmith.internal.frame.SchemaDirectory;
import dev.tuplesmith.wire.InvalidValueException;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the keys or the values of typed state stand in Storm's store. */
public interface StoredForm<T> {
  Object store(T value);

  T load(Object stored);

  /** Changes with the type's schema. Empty for a plain class. */
  default String version() {
    return "";
  }

  /** Throws unless some key of today's type is stored just so. */
  default void requireFound(Object storedKey) {
    String problem;
    try {
      if (store(load(storedKey)).equals(storedKey)) {
        return;
      }
      problem =
          "It would be stored otherwise now: a field was added, removed or renamed, or has another type.";
    } catch (RuntimeException e) {
      problem = whyUnreadable(storedKey, e);
    }
    throw new IllegalStateException(
        "The state holds a key that %s would not find. %s Undo the change to the key's type, or give the bolt a new id to start with empty state."
            .formatted(this, problem));
  }

  /** A sentence that shows no secret. */
  default String whyUnreadable(Object storedKey, RuntimeException failure) {
    return "It is a " + storedKey.getClass().getTypeName() + ".";
  }

  /** The better form of a stored value that would not survive a change of its schema. */
  default Optional<Object> renew(Object stored) {
    return Optional.empty();
  }

  /** Storm looks a key up by its bytes, and these classes have one spelling for each value. */
  static <K> StoredForm<K> ofKeys(Class<K> type) {
    Schema<K> schema = schemaOf(type);
    if (schema != null) {
      return ofKeys(schema);
    }
    StoredForm<K> form = of(type);
    if (!List.of(
            String.class,
            Long.class,
            Integer.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class)
        .contains(boxOf(type))) {
      throw new IllegalArgumentException(
          "%s cannot be the key of a state, since equal ones may be stored as different bytes. Put it in a record that is a @StreamSchema."
              .formatted(type.getTypeName()));
    }
    return form;
  }

  static <K> StoredForm<K> ofKeys(Schema<K> schema) {
    return new SchemaKeys<>(schema);
  }

  static <V> StoredForm<V> of(Class<V> type) {
    Schema<V> schema = schemaOf(type);
    return schema == null ? new Plain<>(boxOf(type)) : new Framed<>(schema, /* takesAll= */ false);
  }

  static <V> StoredForm<V> of(Schema<V> schema) {
    return new Framed<>(schema, /* takesAll= */ true);
  }

  @SuppressWarnings("unchecked") // A primitive's class has the type of its box's.
  private static <V> Class<V> boxOf(Class<V> type) {
    return (Class<V>) MethodType.methodType(type).wrap().returnType();
  }

  @SuppressWarnings("unchecked") // The class is the schema's own.
  private static <T> @Nullable Schema<T> schemaOf(Class<T> type) {
    Definition<?> found = SchemaDirectory.generatedFor(type);
    return found != null && found.codec().javaType() == type ? (Schema<T>) found.schema() : null;
  }

  /** As a plain bolt stores it. */
  record Plain<V>(Class<V> type) implements StoredForm<V> {
    @Override
    public Object store(V value) {
      return type.cast(value);
    }

    @Override
    public V load(Object stored) {
      if (!type.isInstance(stored)) {
        throw misfit(this, stored);
      }
      return type.cast(stored);
    }

    @Override
    public String toString() {
      return type.getTypeName();
    }
  }

  /**
   * As a frame, which names its version of the schema.
   *
   * @param takesAll false if an object of a subclass is stored plain, with all that it adds
   */
  record Framed<V>(Schema<V> schema, boolean takesAll) implements StoredForm<V> {
    @Override
    public Object store(V value) {
      return takesAll || isOfTheSchema(value) ? schema.values(value) : value;
    }

    private boolean isOfTheSchema(Object value) {
      return value.getClass() == schema.codec().implementation();
    }

    @Override
    @SuppressWarnings("unchecked") // It was tested.
    public V load(Object stored) {
      if (schema.codec().javaType().isInstance(stored)) {
        return takesAll ? schema.codec().accept(stored, schema.toString()) : (V) stored;
      } else if (stored instanceof List<?> values) {
        return schema.from(values);
      }
      throw misfit(schema, stored);
    }

    @Override
    public String version() {
      return Integer.toHexString(schema.fingerprint());
    }

    /** Kryo reads a bare record by the order of its names, so a rename could swap its fields. */
    @Override
    public Optional<Object> renew(Object stored) {
      try {
        return isOfTheSchema(stored) ? Optional.of(store(load(stored))) : Optional.empty();
      } catch (InvalidValueException breaksTheSchema) {
        return Optional.empty();
      }
    }
  }

  private static IllegalStateException misfit(Object declared, Object stored) {
    return new IllegalStateException(
        "The state is declared to hold %s, but holds a %s"
            .formatted(declared, stored.getClass().getTypeName()));
  }
}
