package dev.tuplesmith.processor.internal.libraries;

import static java.util.Map.entry;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.BuiltInType;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The JDK's classes, which are never taken apart. */
public final class Jdk {
  /**
   * The classes that the runtime has an adapter for, with their wire types as descriptors spell
   * them.
   */
  private static final Map<String, String> BUILT_IN =
      Map.ofEntries(
          entry("java.net.URI", "String"),
          entry("java.net.URL", "String"),
          entry("java.net.InetAddress", "String"),
          entry("java.net.Inet4Address", "String"),
          entry("java.net.Inet6Address", "String"),
          entry("java.net.InetSocketAddress", "String"),
          entry("java.io.File", "String"),
          entry("java.nio.charset.Charset", "String"),
          entry("java.util.TimeZone", "String"),
          entry("java.lang.StringBuilder", "String"),
          entry("java.lang.StringBuffer", "String"),
          entry("java.util.BitSet", "array<byte>"),
          entry("java.util.Locale", "String"),
          entry("java.util.Currency", "String"),
          entry("java.nio.ByteBuffer", "array<byte>"),
          entry("java.sql.Date", "long"),
          entry("java.sql.Time", "long"),
          entry("java.sql.Timestamp", "Instant"),
          entry("java.util.concurrent.atomic.AtomicLong", "long"),
          entry("java.util.concurrent.atomic.AtomicInteger", "int"),
          entry("java.util.concurrent.atomic.AtomicBoolean", "boolean"),
          entry("java.util.concurrent.atomic.LongAdder", "long"),
          entry("java.util.concurrent.atomic.AtomicIntegerArray", "array<int>"),
          entry("java.util.concurrent.atomic.AtomicLongArray", "array<long>"),
          entry("java.util.OptionalInt", "int?"),
          entry("java.util.OptionalLong", "long?"),
          entry("java.util.OptionalDouble", "double?"));

  private Jdk() {}

  public static Optional<FieldType> builtIn(TypeElement type) {
    return Optional.ofNullable(BUILT_IN.get(Mirrors.qualifiedName(type)))
        .map(wire -> new BuiltInType(ClassName.get(type), wire));
  }

  /** The box of what an {@code OptionalInt} or one of its kin holds. */
  public static Optional<Class<?>> contentOfOptional(TypeName type) {
    return Optional.ofNullable(
        Map.<TypeName, Class<?>>of(
                ClassName.get(OptionalInt.class), Integer.class,
                ClassName.get(OptionalLong.class), Long.class,
                ClassName.get(OptionalDouble.class), Double.class)
            .get(type.withoutAnnotations()));
  }

  public static boolean owns(TypeElement type) {
    return Mirrors.qualifiedName(type).startsWith("java.") || load(type).isPresent();
  }

  /**
   * Whether a subclass would lose something if only its own fields were sent. The loaded class is
   * asked, since under {@code --release} a compiler does not show private fields. What an abstract
   * class such as {@code AbstractMap} keeps in transient fields is a cache.
   */
  public static boolean holdsState(TypeElement type) {
    boolean isAbstract = Mirrors.isAbstract(type);
    return load(type)
        .map(
            loaded ->
                Stream.of(loaded.getDeclaredFields())
                    .map(field -> field.getModifiers())
                    .anyMatch(
                        flags ->
                            !Modifier.isStatic(flags)
                                && !(isAbstract && Modifier.isTransient(flags))))
        .orElse(true);
  }

  private static Optional<Class<?>> load(TypeElement type) {
    ClassLoader platform = ClassLoader.getPlatformClassLoader();
    try {
      Class<?> loaded = Class.forName(ClassName.get(type).reflectionName(), false, platform);
      ClassLoader loader = loaded.getClassLoader();
      return loader == null || loader.equals(platform) ? Optional.of(loaded) : Optional.empty();
    } catch (ClassNotFoundException notInTheJdk) {
      return Optional.empty();
    }
  }
}
