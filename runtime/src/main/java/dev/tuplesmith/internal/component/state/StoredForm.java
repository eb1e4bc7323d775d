package dev.tuplesmith.internal.component.state;

import dev.tuplesmith.Schema;
import java.lang.invoke.MethodType;
import java.util.List;

/** How the keys or the values of typed state stand in Storm's store. */
public interface StoredForm<T> {
  Object store(T value);

  T load(Object stored);

  /** What must stay true of a key's type for stored keys to be found. Empty for a plain class. */
  default List<String> shape() {
    return List.of();
  }

  /** Whether this is a plain class, and the stored object is of it. */
  default boolean isPlain(Object stored) {
    return false;
  }

  /** Storm looks a key up by its bytes, and these classes have one spelling for each value. */
  static <K> StoredForm<K> ofKeys(Class<K> type) {
    StoredForm<K> form = of(type);
    if (!List.of(
            String.class,
            Long.class,
            Integer.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class)
        .contains(MethodType.methodType(type).wrap().returnType())) {
      throw new IllegalArgumentException(
          "%s cannot be the key of a state, since equal ones may be stored as different bytes. Put it in a record that is a @StreamSchema."
              .formatted(type.getTypeName()));
    }
    return form;
  }

  static <K> StoredForm<K> ofKeys(Schema<K> schema) {
    return new SchemaKeys<>(schema);
  }

  @SuppressWarnings("unchecked") // A primitive's class has the type of its box's.
  static <V> StoredForm<V> of(Class<V> declared) {
    Class<V> type = (Class<V>) MethodType.methodType(declared).wrap().returnType();
    return new StoredForm<>() {
      @Override
      public Object store(V value) {
        return type.cast(value);
      }

      @Override
      public boolean isPlain(Object stored) {
        return type.isInstance(stored);
      }

      @Override
      public V load(Object stored) {
        if (!type.isInstance(stored)) {
          throw misfit(type.getTypeName(), stored);
        }
        return type.cast(stored);
      }
    };
  }

  static <V> StoredForm<V> of(Schema<V> schema) {
    return new StoredForm<>() {
      @Override
      public Object store(V value) {
        return schema.values(value);
      }

      @Override
      public V load(Object stored) {
        if (stored instanceof List<?> values) {
          return schema.from(values);
        } else if (!schema.codec().javaType().isInstance(stored)) {
          throw misfit(schema, stored);
        }
        // A plain bolt stored the value itself.
        return schema.codec().accept(stored, schema.toString());
      }
    };
  }

  private static IllegalStateException misfit(Object declared, Object stored) {
    return new IllegalStateException(
        "The state is declared to hold %s, but holds a %s"
            .formatted(declared, stored.getClass().getTypeName()));
  }
}
