package dev.tuplesmith.internal.codec.value;

import dev.tuplesmith.internal.type.ClassFile;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks through any object for a sensitive field, by its loaded classes. A schema does not know all
 * that an object's {@code toString} can reach: subclasses, transient fields, what Kryo writes.
 */
public final class Secrets {
  private static final int MAX_OBJECTS = 1_000_000;

  /** It is marked for what it may hold, and every schema's values pass through its code. */
  private static final String ANY_TUPLE = "dev.tuplesmith.TypedValues";

  /** How a snapshot was checked and made. These fields lead to all of a schema's code. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "dev\\.tuplesmith\\.(wire\\.\\w+\\.checkedBy|internal\\..*\\.Origin\\.flavor)");

  /** The text of these shows none of the objects that they refer to. */
  private static final List<Class<?>> DEAD_ENDS =
      List.of(Class.class, ClassLoader.class, Thread.class, Enum.class, Throwable.class);

  /**
   * How to look into the objects of one class.
   *
   * @param hasClosedParts whether fields that we cannot read may hold any object
   */
  private record Shape(boolean isMarked, List<Field> references, boolean hasClosedParts) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return shapeOf(type);
        }
      };

  private final Deque<Object> open = new ArrayDeque<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private int met;

  private Secrets() {}

  /** An object's own text or an array's content, unless that may show a secret. */
  public static String show(@Nullable Object value) {
    if (mayBeIn(value)) {
      return Withheld.VALUE;
    }
    String wrapped = Arrays.deepToString(new Object[] {value});
    return wrapped.substring(1, wrapped.length() - 1);
  }

  /** Whether the object reaches a sensitive field, or anything that cannot be looked through. */
  public static boolean mayBeIn(@Nullable Object value) {
    try {
      return new Secrets().search(value);
    } catch (IllegalAccessException | RuntimeException | LinkageError cannotLook) {
      return true;
    }
  }

  /** Whether the class or a type above it marks a member, or has no class file that could tell. */
  public static boolean isMarked(Class<?> type) {
    if (isJdks(type) || type.isArray()) {
      return false;
    }
    boolean declaresNothing = type.isHidden() || Proxy.isProxyClass(type);
    return (!declaresNothing
            && ClassFile.of(type).map(file -> file.hasAnnotation("Sensitive")).orElse(true))
        || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .anyMatch(Secrets::isMarked);
  }

  /**
   * Whether the failure came through the code of a marked class, or of its serializer or adapter. A
   * reader that fails has no value to look through.
   */
  public static boolean mayBeQuotedBy(Throwable failure) {
    Set<Throwable> chain = Collections.newSetFromMap(new IdentityHashMap<>());
    Throwable cause = failure;
    while (cause != null && chain.add(cause)) {
      cause = cause.getCause();
    }
    return chain.stream()
        .flatMap(each -> Stream.of(each.getStackTrace()))
        .filter(frame -> !"java.base".equals(frame.getModuleName()))
        .map(StackTraceElement::getClassName)
        .distinct()
        .anyMatch(Secrets::handlesMarkedClass);
  }

  private static boolean handlesMarkedClass(String className) {
    try {
      Class<?> code =
          Class.forName(className, false, Thread.currentThread().getContextClassLoader());
      return namesMarkedClass(code)
          || Stream.concat(
                  Stream.ofNullable(code.getGenericSuperclass()),
                  Stream.of(code.getGenericInterfaces()))
              .anyMatch(Secrets::namesMarkedClass);
    } catch (ClassNotFoundException | TypeNotPresentException | LinkageError notTheTopologys) {
      return false;
    }
  }

  private static boolean namesMarkedClass(Type type) {
    return type instanceof ParameterizedType generic
        ? namesMarkedClass(generic.getRawType())
            || Stream.of(generic.getActualTypeArguments()).anyMatch(Secrets::namesMarkedClass)
        : type instanceof Class<?> plain && !plain.getName().equals(ANY_TUPLE) && isMarked(plain);
  }

  private boolean search(@Nullable Object root) throws IllegalAccessException {
    add(root);
    while (!open.isEmpty()) {
      Object next = open.pop();
      Shape shape = SHAPES.get(next.getClass());
      if (shape.isMarked || (shape.hasClosedParts && !addContent(next))) {
        return true;
      }
      for (Field field : shape.references) {
        add(field.get(next));
      }
    }
    return false;
  }

  /** False if the object is no container that the JDK lets us look into. */
  private boolean addContent(Object holder) {
    if (holder instanceof Object[] array) {
      Arrays.asList(array).forEach(this::add);
    } else if (holder instanceof Collection<?> elements) {
      elements.forEach(this::add);
    } else if (holder instanceof Map<?, ?> map) {
      map.forEach(this::addEntry);
    } else if (holder instanceof Map.Entry<?, ?> entry) {
      addEntry(entry.getKey(), entry.getValue());
    } else if (holder instanceof Optional<?> optional) {
      optional.ifPresent(this::add);
    } else if (holder instanceof AtomicReference<?> reference) {
      add(reference.get());
    } else {
      return false;
    }
    return true;
  }

  private void addEntry(@Nullable Object key, @Nullable Object value) {
    add(key);
    add(value);
  }

  private void add(@Nullable Object part) {
    if (++met > MAX_OBJECTS) {
      throw Misfits.tooLarge();
    }
    if (part != null && seen.add(part)) {
      open.push(part);
    }
  }

  private static Shape shapeOf(Class<?> type) {
    List<Field> references = new ArrayList<>();
    boolean hasClosedParts = Object[].class.isAssignableFrom(type);
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      // Protobuf's own classes hold only generated ones, and lead to all of its descriptors.
      if (DEAD_ENDS.contains(owner) || owner.getName().startsWith("com.google.protobuf.")) {
        break;
      }
      for (Field field : owner.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            || field.getType().isPrimitive()
            || BOOKKEEPING.matcher(owner.getName() + "." + field.getName()).matches()) {
          continue;
        }
        if (isJdks(owner)) {
          hasClosedParts |= mayHoldAnything(field);
        } else if (field.trySetAccessible()) {
          references.add(field);
        } else {
          hasClosedParts = true;
        }
      }
    }
    return new Shape(isMarked(type), List.copyOf(references), hasClosedParts);
  }

  private static boolean mayHoldAnything(Field ofTheJdk) {
    Class<?> owner = ofTheJdk.getDeclaringClass();
    return owner.getTypeParameters().length > 0
        || ofTheJdk.getType() == Object.class
        || ofTheJdk.getType() == Object[].class
        || Collection.class.isAssignableFrom(owner)
        || Map.class.isAssignableFrom(owner)
        || owner == Proxy.class;
  }

  @SuppressWarnings("ReferenceEquality") // Loaders are compared by identity.
  private static boolean isJdks(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader();
  }
}
