package dev.tuplesmith.compiler;

import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.net.URI;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Random values of users' types. It goes by reflection alone, and implements interfaces with
 * proxies, so that it shares no idea of a type with the processor.
 */
// Users send these types.
@SuppressWarnings({"UnnecessaryStringBuilder", "JdkObsolete"})
final class RandomValues {
  /** A type with its variables filled in; an array's one argument is its element. */
  private record Shape(Class<?> type, List<Shape> arguments, boolean nullable) {}

  private final Random random;

  /** Once this is spent, all that may be absent or empty is, which ends recursive types. */
  private int budget;

  private boolean forJson;

  RandomValues(long seed) {
    random = new Random(seed);
  }

  /**
   * Without what JSON cannot tell apart: the kinds of NaN and of absence, and what an Object is.
   */
  static RandomValues thatJsonHolds(long seed) {
    RandomValues values = new RandomValues(seed);
    values.forJson = true;
    return values;
  }

  Object next(Class<?> schema) throws ReflectiveOperationException {
    budget = 100;
    return value(new Shape(schema, List.of(), false));
  }

  private static Shape shapeOf(AnnotatedType written, Map<Type, Shape> variables) {
    boolean nullable = written.isAnnotationPresent(Nullable.class);
    if (written instanceof AnnotatedArrayType array) {
      Shape element = shapeOf(array.getAnnotatedGenericComponentType(), variables);
      return new Shape(element.type.arrayType(), List.of(element), nullable);
    } else if (written instanceof AnnotatedWildcardType wildcard) {
      return shapeOf(wildcard.getAnnotatedUpperBounds()[0], variables);
    } else if (written instanceof AnnotatedParameterizedType generic) {
      return new Shape(
          (Class<?>) ((ParameterizedType) generic.getType()).getRawType(),
          Arrays.stream(generic.getAnnotatedActualTypeArguments())
              .map(argument -> shapeOf(argument, variables))
              .toList(),
          nullable);
    } else if (written.getType() instanceof Class<?> plain) {
      return new Shape(plain, List.of(), nullable);
    }
    Shape argument = variables.get(written.getType());
    return new Shape(argument.type, argument.arguments, nullable || argument.nullable);
  }

  private Object value(Shape shape) throws ReflectiveOperationException {
    Class<?> type = shape.type;
    budget--;
    boolean isOptional = type == Optional.class || type == OptionalInt.class;
    if (shape.nullable && !(forJson && isOptional) && size() == 0) {
      return null;
    } else if (RandomScalars.includes(type)) {
      Object scalar = RandomScalars.next(type, random);
      return forJson ? withinJson(scalar) : scalar;
    } else if (type == OptionalInt.class) {
      return size() == 0
          ? OptionalInt.empty()
          : OptionalInt.of(RandomScalars.next(int.class, random));
    } else if (type == Object.class) {
      return anything();
    } else if (type == URI.class) {
      return URI.create("urn:item:" + random.nextInt());
    } else if (type == Timestamp.class) {
      Instant time = Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000));
      // Jackson writes milliseconds.
      return forJson ? new Timestamp(time.toEpochMilli()) : Timestamp.from(time);
    } else if (type == StringBuilder.class) {
      return new StringBuilder(RandomScalars.next(String.class, random));
    } else if (type.isEnum()) {
      return RandomScalars.any(random, type.getEnumConstants());
    } else if (type.isRecord()) {
      return record(shape);
    } else if (type.isSealed()) {
      Class<?> chosen = RandomScalars.any(random, type.getPermittedSubclasses());
      return value(new Shape(chosen, List.of(), false));
    }
    if (type.isArray() || type.getName().startsWith("java.")) {
      return container(type, shape.arguments);
    }
    return type.isInterface() ? proxy(type) : plainClass(shape);
  }

  private static Object withinJson(Object scalar) {
    if (scalar instanceof Float number && number.isNaN()) {
      return Float.NaN;
    } else if (scalar instanceof Double number && number.isNaN()) {
      return Double.NaN;
    }
    // Java cannot parse an exponent that is beyond an int.
    return scalar instanceof BigDecimal number
        ? new BigDecimal(number.unscaledValue(), number.scale() / 2)
        : scalar;
  }

  private Object anything() throws ReflectiveOperationException {
    Shape any = new Shape(Object.class, List.of(), true);
    return switch (random.nextInt(6)) {
      case 0 -> container(List.class, List.of(any));
      case 1 -> container(Map.class, List.of(new Shape(String.class, List.of(), false), any));
      default ->
          forJson
              ? RandomScalars.<Object>any(
                  random,
                  RandomScalars.next(String.class, random),
                  random.nextInt(),
                  Long.MIN_VALUE + random.nextInt(9),
                  random.nextGaussian(),
                  random.nextBoolean())
              : RandomScalars.next(
                  RandomScalars.TYPES.get(random.nextInt(RandomScalars.TYPES.size())), random);
    };
  }

  private Object plainClass(Shape shape) throws ReflectiveOperationException {
    Constructor<?> constructor = shape.type.getDeclaredConstructor();
    constructor.setAccessible(true);
    Object value = constructor.newInstance();
    for (Field field : Dump.fieldsOf(shape.type)) {
      Shape held = shapeOf(field.getAnnotatedType(), variablesOf(shape));
      field.set(value, value(new Shape(held.type, held.arguments, !held.type.isPrimitive())));
    }
    return value;
  }

  private static Map<Type, Shape> variablesOf(Shape shape) {
    Map<Type, Shape> variables = new HashMap<>();
    for (int i = 0; i < shape.arguments.size(); i++) {
      variables.put(shape.type.getTypeParameters()[i], shape.arguments.get(i));
    }
    return variables;
  }

  private Object container(Class<?> type, List<Shape> arguments)
      throws ReflectiveOperationException {
    List<Object> elements = new ArrayList<>();
    for (int left = size(); left > 0; left--) {
      elements.add(value(arguments.get(0)));
    }
    if (type == Optional.class) {
      return elements.stream()
          .findFirst()
          .filter(held -> !(forJson && OptionalInt.empty().equals(held)));
    } else if (type.isAssignableFrom(ArrayList.class)) {
      return elements;
    } else if (type == LinkedList.class) {
      return new LinkedList<>(elements);
    } else if (Set.class.isAssignableFrom(type)) {
      return distinct(elements);
    } else if (Map.class.isAssignableFrom(type)) {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (Object key : distinct(elements)) {
        map.put(key, value(arguments.get(1)));
      }
      return map;
    }
    Object array = Array.newInstance(type.componentType(), elements.size());
    for (int i = 0; i < elements.size(); i++) {
      Array.set(array, i, elements.get(i));
    }
    return array;
  }

  /** Drops all that might be equal by content, whatever their NaNs' bits and their sets' order. */
  private static Set<Object> distinct(List<Object> elements) {
    Map<String, Object> byContent = new LinkedHashMap<>();
    for (Object element : elements) {
      char[] content = Dump.of(element).replaceAll("NaN/\\w+", "NaN").toCharArray();
      Arrays.sort(content);
      byContent.put(new String(content), element);
    }
    return new LinkedHashSet<>(byContent.values());
  }

  private Object record(Shape shape) throws ReflectiveOperationException {
    List<Object> components = new ArrayList<>();
    for (RecordComponent component : shape.type.getRecordComponents()) {
      components.add(value(shapeOf(component.getAnnotatedType(), variablesOf(shape))));
    }
    Constructor<?> canonical = shape.type.getDeclaredConstructors()[0];
    canonical.setAccessible(true);
    return canonical.newInstance(components.toArray());
  }

  private Object proxy(Class<?> schema) throws ReflectiveOperationException {
    Map<String, Object> results = new HashMap<>();
    for (Method accessor : Dump.accessorsOf(schema)) {
      results.put(accessor.getName(), value(shapeOf(accessor.getAnnotatedReturnType(), Map.of())));
    }
    results.put("hashCode", 0);
    return Proxy.newProxyInstance(
        schema.getClassLoader(),
        new Class<?>[] {schema},
        (self, method, other) -> other == null ? results.get(method.getName()) : self == other[0]);
  }

  private int size() {
    return budget <= 0 ? 0 : random.nextInt(4);
  }
}
