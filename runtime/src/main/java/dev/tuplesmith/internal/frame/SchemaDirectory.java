package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.open.NestedSchemas;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the schemas of values that stand in open fields. */
public final class SchemaDirectory implements NestedSchemas.Directory {
  @Override
  public NestedSchemas.@Nullable Writer writerOf(Class<?> type) {
    // An interface's values are of a class inside the generated one; AutoValue's, of a subclass.
    Stream<@Nullable Definition<?>> candidates =
        Stream.concat(
            Stream.ofNullable(type.getEnclosingClass()).map(Catalog::definedBy),
            Stream.concat(
                    Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass),
                    Stream.of(type.getInterfaces()))
                .map(SchemaDirectory::generatedFor));
    Definition<?> schema =
        candidates
            .filter(each -> each != null && each.codec().implementation() == type)
            .findFirst()
            .orElse(null);
    if (schema == null) {
      return null;
    }
    Catalog.verify(schema);
    return new NestedSchemas.Writer(schema.fingerprint(), schema.codec());
  }

  public static @Nullable Definition<?> generatedFor(Class<?> type) {
    if (type.getClassLoader() == null || type.getCanonicalName() == null || type.isArray()) {
      return null;
    }
    String prefix = type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".";
    String name = prefix + type.getCanonicalName().substring(prefix.length()).replace('.', '_');
    try {
      Class<?> namesake = Class.forName(name + "Tuple", false, type.getClassLoader());
      return Release.isGenerated(namesake)
          ? Catalog.definedBy(Catalog.initialized(namesake))
          : null;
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
