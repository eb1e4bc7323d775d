package dev.tuplesmith.compiler;

import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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
final class RandomValues {
  /** A type with its variables filled in; an array's one argument is its element. */
  private record Shape(Class<?> type, List<Shape> arguments, boolean nullable) {}

  private final Random random;

  /** Once this is spent, all that may be absent or empty is, which ends recursive types. */
  private int budget;

  RandomValues(long seed) {
    random = new Random(seed);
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
    if (shape.nullable && size() == 0) {
      return null;
    } else if (RandomScalars.includes(type)) {
      return RandomScalars.next(type, random);
    } else if (type == OptionalInt.class) {
      return size() == 0
          ? OptionalInt.empty()
          : OptionalInt.of(RandomScalars.next(int.class, random));
    } else if (type.isEnum()) {
      return RandomScalars.any(random, type.getEnumConstants());
    } else if (type.isRecord()) {
      return record(shape);
    } else if (type.isSealed()) {
      Class<?> chosen = RandomScalars.any(random, type.getPermittedSubclasses());
      return value(new Shape(chosen, List.of(), false));
    }
    return shape.arguments.isEmpty() ? proxy(type) : container(type, shape.arguments);
  }

  private Object container(Class<?> type, List<Shape> arguments)
      throws ReflectiveOperationException {
    List<Object> elements = new ArrayList<>();
    for (int left = size(); left > 0; left--) {
      elements.add(value(arguments.get(0)));
    }
    if (type == Optional.class) {
      return elements.stream().findFirst();
    } else if (type == List.class) {
      return elements;
    } else if (type == Set.class) {
      return distinct(elements);
    } else if (type == Map.class) {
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
    Map<Type, Shape> variables = new HashMap<>();
    for (int i = 0; i < shape.arguments.size(); i++) {
      variables.put(shape.type.getTypeParameters()[i], shape.arguments.get(i));
    }
    List<Object> components = new ArrayList<>();
    for (RecordComponent component : shape.type.getRecordComponents()) {
      components.add(value(shapeOf(component.getAnnotatedType(), variables)));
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
