package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.types.Parts;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.ThriftJson;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Set;
import java.util.stream.Stream;

/** What Storm's own JSON for shell components can hold. Pinned by {@code ShellCheckTest}. */
final class StockJson {
  private static final Set<Class<?>> SCALARS = Set.of(Boolean.class, String.class, Number.class);

  private static final Set<Class<?>> PARSED =
      Set.of(String.class, Long.class, Double.class, Boolean.class, ArrayList.class, HashMap.class);

  private StockJson() {}

  /** Whether it is sure to drop some of a value's content, or to fail on it. */
  static boolean loses(Codec<?> type) {
    return Parts.of(type, part -> part.kind() != Kind.ADAPTED).stream().anyMatch(StockJson::isLost);
  }

  /** Whether what a subprocess emits can be read as this type. */
  static boolean yields(Codec<?> type) {
    return type.reachable().stream().allMatch(StockJson::isParsed);
  }

  private static boolean isLost(Codec<?> part) {
    Class<?> type = part.javaType();
    return switch (part.kind()) {
      case SCALAR -> !isScalar(type);
      case STRUCT -> !showsEveryField((StructCodec<?>) part);
      case MESSAGE -> true;
      case ADAPTED -> type.getName().startsWith("java.") && !isScalar(type);
      case THRIFT -> ThriftJson.holdsUnionOrBinary(type);
      case ARRAY, OPAQUE, SERIALIZED -> type == byte[].class;
      case NULLABLE, LIST, SET, MAP, ENUM, SEALED, OPEN -> false;
    };
  }

  private static boolean showsEveryField(StructCodec<?> struct) {
    Class<?> type = struct.implementation();
    return Modifier.isPublic(type.getModifiers())
        && struct.fields().stream().map(Field::javaName).allMatch(name -> shows(type, name));
  }

  private static boolean shows(Class<?> type, String field) {
    String property = Character.toUpperCase(field.charAt(0)) + field.substring(1);
    Set<String> getters = Set.of("get" + property, "is" + property);
    return Stream.of(type.getFields()).anyMatch(each -> each.getName().equals(field))
        || Stream.of(type.getMethods())
            .anyMatch(each -> each.getParameterCount() == 0 && getters.contains(each.getName()));
  }

  private static boolean isParsed(Codec<?> part) {
    Class<?> type = part.javaType();
    return switch (part.kind()) {
      case SCALAR -> isScalar(type);
      case NULLABLE, ENUM, SEALED -> true;
      case LIST -> type.isAssignableFrom(ArrayList.class);
      case MAP -> type.isAssignableFrom(HashMap.class) && isName(part.parts().get(0));
      case OPEN, OPAQUE, SERIALIZED -> PARSED.stream().anyMatch(type::isAssignableFrom);
      case SET, ARRAY, STRUCT, THRIFT, ADAPTED, MESSAGE -> false;
    };
  }

  private static boolean isName(Codec<?> key) {
    Class<?> type = key.present().javaType();
    return type.isEnum() || type.isAssignableFrom(String.class);
  }

  private static boolean isScalar(Class<?> type) {
    return SCALARS.stream().anyMatch(json -> json.isAssignableFrom(type));
  }
}
