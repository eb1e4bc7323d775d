package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.ClassFile;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses a record whose components are not those that its codec was generated for. */
final class LoadedRecord {
  private LoadedRecord() {}

  /** Takes each component as its simple type and its name. */
  static void verify(Class<?> type, List<String> compiled, List<Field> fields) {
    if (!type.isRecord()) {
      throw Misfits.stale(type, "it is no longer a record");
    }
    RecordComponent[] loaded = type.getRecordComponents();
    // Only a schema can give its fields another order than that of its components.
    boolean inOrder =
        ClassFile.of(type).filter(file -> !file.hasAnnotation("StreamSchema")).isPresent();

    boolean same = loaded.length == fields.size();
    for (int i = 0; same && i < loaded.length; i++) {
      same =
          isSpelt(loaded[i], compiled.get(i))
              && (!inOrder || holds(loaded[i], fields.get(i).codec()));
    }
    if (!same) {
      throw Misfits.stale(
          type,
          "it had the fields %s, and now has the components %s"
              .formatted(
                  fields,
                  Stream.of(loaded)
                      .map(each -> each.getGenericType().getTypeName() + " " + each.getName())
                      .toList()));
    }
  }

  /** A codec spells the argument in place of a type variable. */
  private static boolean isSpelt(RecordComponent loaded, String compiled) {
    Type type = loaded.getGenericType();
    return (type instanceof TypeVariable || type instanceof GenericArrayType)
        ? compiled.endsWith(" " + loaded.getName())
        : compiled.equals(loaded.getType().getSimpleName() + " " + loaded.getName());
  }

  private static boolean holds(RecordComponent loaded, Codec<?> codec) {
    Class<?> owner = loaded.getDeclaringRecord();
    LoadedType type = LoadedType.of(owner).member(owner, loaded.getGenericType());
    // The codec of an Optional, an OptionalInt and their kin is that of what is inside.
    return (type.raw().getName().startsWith(Optional.class.getName())
            && type.raw() != codec.javaType())
        ? type.arguments().stream().allMatch(content -> content.holds(codec))
        : type.holds(codec);
  }
}
