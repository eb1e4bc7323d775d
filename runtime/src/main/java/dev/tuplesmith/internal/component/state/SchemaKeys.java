package dev.tuplesmith.internal.component.state;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.type.ClassFile;
import dev.tuplesmith.internal.type.Kind;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores a key of a schema as lists of text, since a frame's bytes change with each version. Stored
 * state depends on this form, which docs/reference/wire-format.md specifies, so it must not change.
 */
final class SchemaKeys<K> implements StoredForm<K> {
  private static final Set<Class<?>> WHOLE =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);

  private final Schema<K> schema;
  private final StructForm json;

  SchemaKeys(Schema<K> schema) {
    this.schema = schema;
    inspect("", schema.codec(), List.of());
    json = new JsonForm().struct(schema.codec());
  }

  /** Refuses what has no one spelling. */
  private void inspect(String path, Codec<?> type, List<Codec<?>> outer) {
    String flaw = flawOf(type);
    require(flaw.isEmpty(), path, type, flaw);
    if (type instanceof StructCodec<?> struct) {
      inspectFields(path, struct, outer);
    } else {
      type.parts().forEach(part -> inspect(type.isNullable() ? path : path + "[]", part, outer));
    }
  }

  /** Empty if a key may hold this type, whatever is inside it. */
  private static String flawOf(Codec<?> type) {
    return switch (type.kind()) {
      case NULLABLE, STRUCT, ENUM -> "";
      case LIST -> type.isShared() ? "it can change, and its class decides what is equal" : "";
      case SCALAR ->
          type.javaType() == Float.class || type.javaType() == Double.class
              ? "Java versions spell it differently"
              : "";
      case SET, MAP -> "equal ones can be in different orders";
      case ARRAY, SEALED, OPEN, ADAPTED, THRIFT, MESSAGE, OPAQUE, SERIALIZED ->
          "a key may hold only scalars, enums, lists and records";
    };
  }

  private void inspectFields(String path, StructCodec<?> struct, List<Codec<?>> outer) {
    Class<?> type = struct.implementation();
    require(!struct.isShared(), path, struct, "an object of a class can change");
    require(!outer.contains(struct), path, struct, "it holds itself");
    require(
        !type.isRecord() || !ClassFile.recordHasOwn(type, "equals"),
        path,
        struct,
        "it has an equals of its own");
    List<Codec<?>> inner = Stream.concat(outer.stream(), Stream.of(struct)).toList();
    struct.fields().forEach(field -> inspect(path + "." + field.name(), field.codec(), inner));
  }

  private void require(boolean holds, String path, Codec<?> type, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(
          "%s cannot be the key of a state, since equal keys might not find one entry: %1$s%s is a %s, and %s"
              .formatted(schema, path, type, otherwise));
    }
  }

  @Override
  public String version() {
    return Integer.toHexString(schema.fingerprint());
  }

  @Override
  public String whyUnreadable(Object storedKey, RuntimeException failure) {
    return failure instanceof JsonMisfit misfit && storedKey instanceof List
        ? json.discreet(misfit).getMessage() + "."
        : StoredForm.super.whyUnreadable(storedKey, failure);
  }

  @Override
  public String toString() {
    return schema.toString();
  }

  @Override
  public Object store(K key) {
    return requireNonNull(spell(json.object(schema.values(key).value())));
  }

  /**
   * A struct is the name and the value of each field that is not null, in the order of the names.
   */
  private static @Nullable Object spell(@Nullable Object json) {
    List<@Nullable Object> list = new ArrayList<>();
    if (json instanceof Map<?, ?> object) {
      new TreeMap<Object, @Nullable Object>(object)
          .forEach(
              (name, value) -> {
                if (value != null) {
                  Collections.addAll(list, name, spell(value));
                }
              });
    } else if (json instanceof List<?> array) {
      array.forEach(element -> list.add(spell(element)));
    } else {
      return json == null ? null : json.toString();
    }
    return list;
  }

  @Override
  @SuppressWarnings("unchecked") // The form is that of this schema.
  public K load(Object stored) {
    return (K) json.read(jsonOf(schema.codec(), stored), JsonSource.STRICT);
  }

  private static @Nullable Object jsonOf(Codec<?> declared, @Nullable Object stored) {
    Codec<?> type = declared.kind() == Kind.NULLABLE ? declared.parts().get(0) : declared;
    if (stored instanceof List<?> list && type instanceof StructCodec<?> struct) {
      Map<Object, @Nullable Object> object = new HashMap<>();
      for (int i = 0; i + 1 < list.size(); i += 2) {
        int field = struct.names().indexOf(list.get(i));
        object.put(
            list.get(i), field < 0 ? null : jsonOf(struct.parts().get(field), list.get(i + 1)));
      }
      return object;
    } else if (stored instanceof List<?> list && type.kind() == Kind.LIST) {
      return list.stream().map(element -> jsonOf(type.parts().get(0), element)).toList();
    } else if (stored instanceof String text && WHOLE.contains(type.javaType())) {
      return new BigInteger(text);
    }
    return stored instanceof String text && type.javaType() == Boolean.class
        ? (Object) Boolean.valueOf(text)
        : stored;
  }
}
