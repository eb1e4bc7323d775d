package dev.tuplesmith.internal.codec.value;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.internal.type.ClassFile;
import java.io.Externalizable;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What a class says of how it travels, beyond having fields. */
public final class Hooks {
  private static final Map<String, List<Class<?>>> OF_JAVA =
      Map.of(
          "writeObject", List.of(ObjectOutputStream.class),
          "readObject", List.of(ObjectInputStream.class),
          "writeReplace", List.of(),
          "readResolve", List.of());

  private Hooks() {}

  /** Whether the class's fields may not be all that it is. */
  public static boolean any(Class<?> type) {
    return ofJava(type) || ofKryo(type) || keepsElementsAside(type);
  }

  /** Whether Java serialization would run code of the class's. */
  public static boolean ofJava(Class<?> type) {
    return Externalizable.class.isAssignableFrom(type)
        || (Serializable.class.isAssignableFrom(type)
            && (declaresSerialFields(type)
                || OF_JAVA.keySet().stream().anyMatch(hook -> declaresHook(type, hook))));
  }

  private static boolean declaresHook(Class<?> type, String name) {
    return lineageOf(type).anyMatch(owner -> declaresOwnHook(owner, name));
  }

  private static boolean declaresOwnHook(Class<?> owner, String name) {
    return Stream.of(owner.getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .anyMatch(method -> List.of(method.getParameterTypes()).equals(OF_JAVA.get(name)));
  }

  private static boolean declaresSerialFields(Class<?> type) {
    return lineageOf(type)
        .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
        .anyMatch(field -> field.getName().equals("serialPersistentFields"));
  }

  /** Whether Java serialization writes another object in place of one of this class. */
  public static boolean isReplacedInJava(Class<?> type) {
    return declaresHook(type, "writeReplace");
  }

  /** The fields that Java serialization surely writes. */
  public static Stream<Field> writtenByJava(Class<?> type) {
    if (Externalizable.class.isAssignableFrom(type)
        || isReplacedInJava(type)
        || declaresSerialFields(type)) {
      return Stream.empty();
    }
    return ownFieldsOf(type)
        .filter(field -> !Modifier.isTransient(field.getModifiers()) && !field.isSynthetic())
        .filter(field -> writesItsFields(field.getDeclaringClass()));
  }

  private static boolean writesItsFields(Class<?> owner) {
    return Serializable.class.isAssignableFrom(owner)
        && (!declaresOwnHook(owner, "writeObject")
            || ClassFile.of(owner)
                .filter(file -> file.calls(ObjectOutputStream.class, "defaultWriteObject"))
                .isPresent());
  }

  /** Whether the class tells Kryo how to write it, or one of its fields. */
  public static boolean ofKryo(Class<?> type) {
    return KryoSerializable.class.isAssignableFrom(type)
        || type.isAnnotationPresent(DefaultSerializer.class)
        || ownFieldsOf(type)
            .flatMap(field -> Stream.of(field.getAnnotations()))
            .filter(annotation -> !(annotation instanceof FieldSerializer.NotNull))
            .anyMatch(annotation -> isKryos(annotation.annotationType()));
  }

  /** Kryo writes a collection as its elements, wherever they are kept. */
  private static boolean keepsElementsAside(Class<?> type) {
    return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
        && ownFieldsOf(type).anyMatch(field -> Modifier.isTransient(field.getModifiers()));
  }

  /** Whether Java serialization leaves out a field, which a constructor would have set. */
  public static boolean losesFieldsInJava(Class<?> type) {
    return ownFieldsOf(type)
        .anyMatch(
            field ->
                Modifier.isTransient(field.getModifiers())
                    || !Serializable.class.isAssignableFrom(field.getDeclaringClass()));
  }

  /** Whether it is an enum, or a class of the user's that a schema can take apart and name. */
  public static boolean isOnlyFields(Class<?> type) {
    return !isJdks(type)
        && !type.isArray()
        && Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getDeclaringClass)
            .allMatch(
                each -> each.getCanonicalName() != null && !Modifier.isPrivate(each.getModifiers()))
        && (type.isEnum() || !(any(type) || isInner(type) || extendsJdkState(type)));
  }

  /** How to make a topology's Kryo write this class whole, as a sentence without its full stop. */
  public static String adviceFor(Class<?> type) {
    String register = "Register " + type.getTypeName() + "%s in topology.kryo.register";
    if (type.isArray() || Enum.class.isAssignableFrom(type) || isWrittenWholeByKryo(type)) {
      return register.replace("%s", "");
    } else if (type.isHidden() || isInner(type)) {
      return "Send an object of a top-level or static class in its place";
    } else if (suitsJava(type)) {
      return register.replace("%s", " with " + JavaSerializer.class.getName());
    }
    boolean isPlain = hasEmptyConstructor(type) && !extendsJdkState(type) && !refusesElements(type);
    if (isPlain && !isMadeByKryo(type)) {
      return "Make %s and its constructor public, and register it".formatted(type.getTypeName());
    }
    return register.replace("%s", isPlain ? "" : " with a serializer of your own");
  }

  /** Whether Java serialization writes this class, and a bare registration would not do. */
  public static boolean suitsJava(Class<?> type) {
    return Serializable.class.isAssignableFrom(type)
        && !(type.isArray() || Enum.class.isAssignableFrom(type) || isWrittenWholeByKryo(type))
        && (ofJava(type)
            || type.getName().startsWith("org.joda.time.")
            || extendsJdkState(type)
            || refusesElements(type)
            || !isMadeByKryo(type));
  }

  private static boolean extendsJdkState(Class<?> type) {
    return lineageOf(type)
        .filter(Hooks::isJdks)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .anyMatch(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0);
  }

  /** Whether a registration with no serializer does what the class asks for. */
  private static boolean isWrittenWholeByKryo(Class<?> type) {
    return type.isAnnotationPresent(DefaultSerializer.class)
        || (ofKryo(type) && isMadeByKryo(type))
        || (type.isRecord() && !ofJava(type))
        || Class.class == type;
  }

  /** Whether it is a collection or a map that has only the JDK's refusal for adding to it. */
  public static boolean refusesElements(Class<?> type) {
    List<Class<?>> refusing =
        List.of(AbstractCollection.class, AbstractList.class, AbstractMap.class);
    return (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type))
        && Stream.of(type.getMethods())
            .filter(method -> List.of("add", "put").contains(method.getName()))
            .allMatch(method -> refusing.contains(method.getDeclaringClass()));
  }

  public static boolean isInner(Class<?> type) {
    return !isJdks(type)
        && type.getEnclosingClass() != null
        && !Modifier.isStatic(type.getModifiers());
  }

  /**
   * Kryo calls a private constructor by reflection, and any other from a class loader of its own.
   */
  public static boolean isMadeByKryo(Class<?> type) {
    boolean isOpen = (type.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    return Stream.of(type.getDeclaredConstructors())
        .filter(constructor -> constructor.getParameterCount() == 0)
        .map(Constructor::getModifiers)
        .anyMatch(flags -> Modifier.isPrivate(flags) || (isOpen && Modifier.isPublic(flags)));
  }

  public static boolean hasEmptyConstructor(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors())
        .anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  public static boolean isKryos(Class<?> type) {
    return type.getName().startsWith("com.esotericsoftware.kryo.");
  }

  public static boolean isJdks(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  /** The instance fields that classes outside the JDK declare, transient or not. */
  public static Stream<Field> ownFieldsOf(Class<?> type) {
    return lineageOf(type)
        .filter(owner -> !isJdks(owner))
        .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()));
  }

  private static Stream<Class<?>> lineageOf(Class<?> type) {
    return Stream.iterate(type, Objects::nonNull, Class::getSuperclass);
  }
}
