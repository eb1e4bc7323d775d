package dev.tuplesmith.internal.check.types;

import dev.tuplesmith.internal.type.Numbers;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Makes up values of a key's class, to put its {@code equals} and {@code hashCode} to the test. */
final class Specimens {
  /** The first variant is the plain one. The others differ from it, some only slightly. */
  static final int VARIANTS = 4;

  private static final int MAX_OBJECTS = 100;
  private static final List<String> TEXTS = List.of("key", "other", "KEY", "key ");
  private static final List<String> DECIMALS = List.of("1.0", "2.0", "1.00", "3");

  private final Set<Class<?>> used = new HashSet<>();
  private final Set<Class<?>> underWay = new HashSet<>();
  private int objects;

  /** The user's classes that the values so far are made of. */
  Set<Class<?>> used() {
    return used;
  }

  static List<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(
            type, each -> each != null && !isJdks(each), Class::getSuperclass)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
        .toList();
  }

  /** An object with one field in the given variant, and the others plain. */
  Object make(Class<?> type, @Nullable Field varied, int variant)
      throws ReflectiveOperationException {
    used.add(type);
    underWay.add(type);
    Map<String, @Nullable Object> components = new HashMap<>();
    Object made =
        type.isRecord()
            ? null
            : new StdInstantiatorStrategy().newInstantiatorOf(type).newInstance();
    for (Field field : fieldsOf(type)) {
      Object value =
          valueOf(field.getGenericType(), varied == null || field.equals(varied) ? variant : 0);
      if (made == null) {
        components.put(field.getName(), value);
      } else {
        field.setAccessible(true);
        field.set(made, value);
      }
    }
    underWay.remove(type);
    return made == null ? construct(type, components) : made;
  }

  /** An object from the constructor with the most parameters, unless that refuses plain values. */
  Optional<Object> constructed(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> longest =
        Stream.of(type.getDeclaredConstructors())
            .max(
                Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                    .thenComparing(Constructor::toString))
            .orElseThrow();
    List<@Nullable Object> arguments = new ArrayList<>();
    for (Type parameter : longest.getGenericParameterTypes()) {
      arguments.add(valueOf(parameter, 0));
    }
    longest.setAccessible(true);
    try {
      return Optional.of(longest.newInstance(arguments.toArray()));
    } catch (InvocationTargetException | IllegalArgumentException refused) {
      return Optional.empty();
    }
  }

  private static Object construct(Class<?> record, Map<String, @Nullable Object> values)
      throws ReflectiveOperationException {
    RecordComponent[] components = record.getRecordComponents();
    Constructor<?> canonical =
        record.getDeclaredConstructor(
            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    canonical.setAccessible(true);
    return canonical.newInstance(
        Stream.of(components).map(each -> values.get(each.getName())).toArray());
  }

  /** Null where no value is known. */
  private @Nullable Object valueOf(Type type, int variant) throws ReflectiveOperationException {
    if (type instanceof ParameterizedType generic) {
      Class<?> raw = (Class<?>) generic.getRawType();
      return isJdks(raw)
          ? containerOf(raw, generic.getActualTypeArguments(), variant)
          : valueOf(raw, variant);
    }
    if (!(type instanceof Class<?> plain)) {
      return TEXTS.get(variant);
    }
    if (plain.isArray()) {
      Object array = Array.newInstance(plain.componentType(), 1);
      Array.set(array, 0, valueOf(plain.componentType(), variant));
      return array;
    } else if (plain.isEnum()) {
      used.add(plain);
      Object[] constants = plain.getEnumConstants();
      return constants.length == 0 ? null : constants[variant % constants.length];
    } else if (isJdks(plain)) {
      return scalarOf(MethodType.methodType(plain).wrap().returnType(), variant);
    }
    return Modifier.isAbstract(plain.getModifiers())
            || underWay.contains(plain)
            || ++objects > MAX_OBJECTS
        ? null
        : make(plain, null, variant);
  }

  private @Nullable Object containerOf(Class<?> raw, Type[] arguments, int variant)
      throws ReflectiveOperationException {
    Object first = valueOf(arguments[0], variant);
    Object last = valueOf(arguments[arguments.length - 1], variant);
    List<Object> elements = Stream.ofNullable(first).toList();
    return Stream.of(
            new ArrayList<>(elements),
            new HashSet<>(elements),
            new HashMap<>(first == null || last == null ? Map.of() : Map.of(first, last)),
            Optional.ofNullable(first))
        .filter(raw::isInstance)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Object scalarOf(Class<?> type, int variant) {
    int number = variant + 1;
    return Stream.<Object>of(
            TEXTS.get(variant),
            new BigDecimal(DECIMALS.get(variant)),
            variant % 2 == 0,
            (char) ('a' + variant),
            new UUID(0, number),
            Instant.ofEpochSecond(number),
            LocalDate.ofEpochDay(number),
            Duration.ofSeconds(number))
        .filter(type::isInstance)
        .findFirst()
        .orElseGet(() -> Numbers.convert(number, type));
  }

  static boolean isJdks(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }
}
