package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.NestedSchemas;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the schema behind a fingerprint, a name or a generated class. */
public final class Catalog {
  /** One version of a schema, ready to be read. */
  public record Version<T>(Definition<T> schema, FrameReader<T> reader) {
    Version(Descriptor descriptor, Definition<T> schema, boolean tagged) {
      this(schema, new FrameReader<>(descriptor, schema.codec(), tagged));
    }
  }

  private static final ClassValue<AtomicReference<Definition<?>>> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected AtomicReference<Definition<?>> computeValue(Class<?> generated) {
          return new AtomicReference<>();
        }
      };

  /** Only for this class's own loader: holding on to another would leak it. */
  private static final Map<Integer, Version<?>> OWN_VERSIONS = new ConcurrentHashMap<>();

  static {
    NestedSchemas.use(new SchemaDirectory());
  }

  private Catalog() {}

  public static ClassLoader contextLoader() {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    return loader != null ? loader : Catalog.class.getClassLoader();
  }

  public static void add(Definition<?> schema) {
    Class<?> generated = schema.generated();
    if (!BY_CLASS.get(generated).compareAndSet(null, schema)) {
      throw new IllegalStateException(generated.getName() + " already has its schema");
    }
  }

  /** Only versions that exist are remembered, so unknown fingerprints fill no cache. */
  public static Version<?> version(ClassLoader loader, int fingerprint) {
    boolean cached = loader == Catalog.class.getClassLoader();
    Version<?> version = cached ? OWN_VERSIONS.get(fingerprint) : null;
    if (version == null) {
      boolean tagged =
          !DescriptorFiles.exists(loader, fingerprint)
              && DescriptorFiles.exists(loader, ~fingerprint);
      Descriptor descriptor = DescriptorFiles.find(loader, tagged ? ~fingerprint : fingerprint);
      Definition<?> schema = schemaNamed(loader, descriptor.name());
      verify(schema);
      version = new Version<>(descriptor, schema, tagged);
      if (!version.reader().isCurrent()) {
        version.reader().requireNo(new History(schema).losses(descriptor));
      }
      if (cached) {
        OWN_VERSIONS.put(fingerprint, version);
      }
    }
    return version;
  }

  public static Definition<?> schemaNamed(ClassLoader loader, String name) {
    Definition<?> schema = schemaOf(loader, DescriptorFiles.classOf(loader, name));
    if (!schema.name().equals(name)) {
      throw stale("The schema name " + name + " leads to " + schema.name());
    }
    return schema;
  }

  /** The annotated type of each schema on the class path. None is initialized. */
  public static Stream<Class<?>> schemaTypes(ClassLoader loader) {
    return DescriptorFiles.generatedClasses(loader).stream()
        .flatMap(name -> typeOf(loader, name).stream());
  }

  private static Optional<Class<?>> typeOf(ClassLoader loader, String generated) {
    try {
      Field schema = Class.forName(generated, false, loader).getField("SCHEMA");
      return Optional.of(
          (Class<?>) ((ParameterizedType) schema.getGenericType()).getActualTypeArguments()[0]);
    } catch (ReflectiveOperationException | TypeNotPresentException | LinkageError leftOver) {
      return Optional.empty();
    }
  }

  /** The schema that this class has handed over, if any. */
  static @Nullable Definition<?> definedBy(Class<?> generated) {
    return BY_CLASS.get(generated).get();
  }

  public static Definition<?> schemaOf(Class<?> generated) {
    return schemaOf(generated.getClassLoader(), generated.getName());
  }

  /** Initializing a generated class makes it hand over its schema, even if it is not public. */
  public static Definition<?> schemaOf(ClassLoader loader, String className) {
    try {
      Definition<?> schema =
          BY_CLASS.get(initialized(Class.forName(className, false, loader))).get();
      if (schema == null) {
        throw stale(className + " is not a generated class");
      }
      return schema;
    } catch (ClassNotFoundException e) {
      throw stale("The generated class " + className + " is missing, or was relocated");
    }
  }

  /** Code of another release may not even link, so its stamp is read first. */
  static Class<?> initialized(Class<?> generated) throws ClassNotFoundException {
    Release.problemOf(generated)
        .ifPresent(
            problem -> {
              throw new WireFormatException(problem);
            });
    return Class.forName(generated.getName(), true, generated.getClassLoader());
  }

  public static void verify(Definition<?> schema) {
    ClassLoader loader = schema.classLoader();
    Descriptor descriptor;
    try {
      descriptor = DescriptorFiles.find(loader, schema.fingerprint());
    } catch (WireFormatException e) {
      throw new WireFormatException(schema + " cannot find its own descriptor. " + e.getMessage());
    }
    if (schemaNamed(loader, descriptor.name()).generated() != schema.generated()) {
      throw stale("The fingerprint of " + schema + " leads to another class");
    }
    try {
      schema.codec().reachable().forEach(Codec::verifyLoadedClass);
    } catch (NoClassDefFoundError | IncompatibleClassChangeError e) {
      throw stale("A class that " + schema + " holds is gone or has changed: " + e);
    }
    if (!new FrameReader<>(descriptor, schema.codec()).isCurrent()) {
      throw stale("A schema nested in " + schema + " has changed since that was compiled");
    }
  }

  private static WireFormatException stale(String problem) {
    return new WireFormatException(problem + ". Build it again from clean, against today's jars.");
  }
}
