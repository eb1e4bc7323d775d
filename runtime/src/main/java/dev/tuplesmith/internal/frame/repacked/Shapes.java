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
      members =
          struct.fields().stream().map(field -> field.name() + ": " + field.codec().shapeName());
    } else if (type.kind() == Kind.ENUM) {
      members =
          Stream.of(type.javaType().getEnumConstants())
              .map(constant -> ((Enum<?>) constant).name());
    } else {
      members = type.parts().stream().map(Codec::shapeName);
    }
    return type.kind().name()
        + " "
        + type.shapeName()
        + members.collect(Collectors.joining(", ", "[", "]"));
  }
}
