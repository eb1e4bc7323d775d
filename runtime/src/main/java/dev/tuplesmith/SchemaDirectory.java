package dev.tuplesmith;

import dev.tuplesmith.internal.codec.open.NestedSchemas;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the schemas of values that stand in open fields. */
final class SchemaDirectory implements NestedSchemas.Directory {
  @Override
  public NestedSchemas.@Nullable Writer writerOf(Class<?> type) {
    // An interface's values are of a class inside the generated one; AutoValue's, of a subclass.
    Stream<@Nullable Schema<?>> candidates =
        Stream.concat(
            Stream.ofNullable(type.getEnclosingClass()).map(Catalog::definedBy),
            Stream.concat(
                    Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass),
                    Stream.of(type.getInterfaces()))
                .map(SchemaDirectory::generatedFor));
    Schema<?> schema =
        candidates
            .filter(each -> each != null && each.codec().implementation() == type)
            .findFirst()
            .orElse(null);
    if (schema == null) {
      return null;
    }
    schema.verify();
    return new NestedSchemas.Writer(schema.fingerprint(), schema.codec());
  }

  private static @Nullable Schema<?> generatedFor(Class<?> type) {
    if (type.getClassLoader() == null || type.getCanonicalName() == null || type.isArray()) {
      return null;
    }
    String prefix = type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".";
    String name = prefix + type.getCanonicalName().substring(prefix.length()).replace('.', '_');
    try {
      return Catalog.definedBy(Class.forName(name + "Tuple", true, type.getClassLoader()));
    } catch (ClassNotFoundException notASchema) {
      return null;
    }
  }

  @Override
  public NestedSchemas.Reader readerOf(int fingerprint) {
    Catalog.Version<?> version = Catalog.version(Catalog.contextLoader(), fingerprint);
    return new NestedSchemas.Reader(
        version.schema().codec().implementation(), version.reader()::readNested);
  }
}
