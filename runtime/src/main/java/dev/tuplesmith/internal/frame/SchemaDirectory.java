package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.NestedSchemas;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.AsSent;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the schemas of values that stand in open fields. */
public final class SchemaDirectory implements NestedSchemas.Directory {
  private static final ClassValue<OpenCodec> OPEN =
      new ClassValue<>() {
        @Override
        protected OpenCodec computeValue(Class<?> declared) {
          return new OpenCodec(declared, null);
        }
      };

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
  public NestedSchemas.@Nullable Writer writerIn(Codec<?> open, Class<?> type) {
    return ((OpenCodec) open).schemaFor(type);
  }

  @Override
  public NestedSchemas.Reader readerOf(int fingerprint) {
    Catalog.Version<?> version = Catalog.version(Catalog.contextLoader(), fingerprint);
    return new NestedSchemas.Reader(
        version.schema().codec().implementation(), version.reader()::readNested);
  }

  @Override
  public List<StructCodec<?>> schemasOf(Class<?> type) {
    return supertypesOf(type)
        .distinct()
        .flatMap(each -> Stream.ofNullable(generatedFor(each)))
        .<StructCodec<?>>map(Definition::codec)
        .filter(
            schema ->
                schema.implementation() == type
                    || (schema.javaType().isInterface() && !schema.isShared()))
        .sorted(Comparator.comparingLong(schema -> -supertypesOf(schema.javaType()).count()))
        .toList();
  }

  private static Stream<Class<?>> supertypesOf(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(SchemaDirectory::supertypesOf));
  }

  @Override
  public boolean hasTag(Class<?> type) {
    return Tags.hasOwn(type);
  }

  @Override
  public Object asSent(Codec<?> type, Object value) {
    return AsSent.of(type, value);
  }

  @Override
  public void writeOpen(WireWriter out, Class<?> declared, Object value) {
    OPEN.get(declared).write(out, value);
  }

  @Override
  public Object readOpen(WireReader in, Class<?> declared, byte tag) {
    return OPEN.get(declared).readTagged(in, tag);
  }
}
