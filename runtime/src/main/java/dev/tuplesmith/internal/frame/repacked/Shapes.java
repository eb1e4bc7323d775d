package dev.tuplesmith.internal.frame.repacked;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.type.Kind;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The hash of a type's shape, which is stored with a value. The text behind it must not change. */
final class Shapes {
  private Shapes() {}

  static int hashOf(Codec<?> type) {
    return type.reachable().stream()
        .map(Shapes::line)
        .distinct()
        .collect(Collectors.joining("\n"))
        .hashCode();
  }

  private static String line(Codec<?> type) {
    Stream<String> members;
    if (type instanceof StructCodec<?> struct) {
      members = struct.fields().stream().map(field -> field.name() + ": " + name(field.codec()));
    } else if (type.kind() == Kind.ENUM) {
      members =
          Stream.of(type.javaType().getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name());
    } else {
      members = type.parts().stream().map(Shapes::name);
    }
    return type.kind().name()
        + " "
        + name(type)
        + members.collect(Collectors.joining(", ", "[", "]"));
  }

  private static String name(Codec<?> type) {
    String simple = type.javaType().getSimpleName();
    return switch (type.kind()) {
      case SCALAR, MESSAGE -> type.label();
      case NULLABLE -> name(type.parts().get(0)) + "?";
      case ARRAY -> name(type.parts().get(0)) + "[]";
      case LIST, SET, MAP ->
          type.label()
              + simple
              + type.parts().stream().map(Shapes::name).collect(Collectors.joining(", ", "<", ">"));
      case ADAPTED -> simple + " as " + name(type.parts().get(0));
      case OPEN -> "open " + simple;
      case ENUM, STRUCT, SEALED, THRIFT, OPAQUE, SERIALIZED -> simple;
    };
  }
}
