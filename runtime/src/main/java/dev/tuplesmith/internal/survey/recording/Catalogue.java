package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Tally;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Describes the classes that a task has seen. Any thread may add one; the writer's describes it.
 */
final class Catalogue {
  /** In the order in which a field should prefer them. */
  private static final List<Class<?>> CONTAINERS =
      List.of(SortedMap.class, Map.class, SortedSet.class, Set.class, List.class, Collection.class);

  /** In a schema, these say that the field may be absent. */
  private static final List<Class<?>> OPTIONALS =
      List.of(Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class);

  private final Set<Class<?>> seen = ConcurrentHashMap.newKeySet();
  private final Set<Class<?>> judged = new HashSet<>();
  private final Tally described = new Tally();

  /** The name of a lambda's class differs in each run. */
  static String nameOf(Class<?> type) {
    String name = type.getTypeName();
    return type.isHidden() ? name.replaceFirst("(\\$\\d+)?/.*", "") : name;
  }

  void add(Class<?> type) {
    seen.add(type);
  }

  /** The lines of all classes so far. */
  Tally describe(Supplier<KryoTypes> kryo) {
    for (Class<?> type : seen) {
      if (judged.add(type)) {
        try {
          Tally line = describe(type);
          List<Class<?>> lineage = lineageOf(type);
          lineage.forEach(this::describe);
          line.child(Note.LINEAGE, lineage.stream().map(Catalogue::nameOf).toList());
          kryo.get()
              .flawOfExactly(type)
              .ifPresent(flaw -> line.child(Note.UNWRITABLE, flaw.problem()));
        } catch (RuntimeException | LinkageError e) {
          described
              .child(Note.TYPE, nameOf(type))
              .child(Note.OPAQUE, "looking at it threw " + e.getClass().getName());
        }
      }
    }
    return described;
  }

  private Tally describe(Class<?> type) {
    Tally line = described.child(Note.TYPE, nameOf(type));
    if (line.size() > 0) {
      return line;
    } else if (type.isArray()) {
      describe(type.getComponentType());
      line.child(Note.COMPONENT, nameOf(type.getComponentType()));
      return line;
    }
    List<Class<?>> outwards =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getDeclaringClass).toList();
    if (type.getCanonicalName() != null
        && type.getModule().isExported(type.getPackageName())
        && outwards.stream().noneMatch(each -> Modifier.isPrivate(each.getModifiers()))) {
      List<String> source =
          new ArrayList<>(List.of(type.isPrimitive() ? "" : type.getPackageName()));
      outwards.forEach(each -> source.add(1, each.getSimpleName()));
      line.child(Note.SOURCE, source);
    }
    mark(line, Note.PUBLIC, Typability.isPublic(type));
    mark(line, Note.RECORD, type.isRecord());
    mark(line, Note.ABSTRACT, Typability.needsOpen(type));
    List<String> arguments =
        Stream.of(type.getTypeParameters()).map(TypeVariable::getName).toList();
    if (!arguments.isEmpty()) {
      line.child(Note.ARGUMENTS, arguments);
    }
    Typability.flawOf(type).ifPresent(flaw -> line.child(Note.OPAQUE, flaw));
    return line;
  }

  private static void mark(Tally line, Note note, boolean holds) {
    if (holds) {
      line.child(note);
    }
  }

  /** The JDK's other interfaces, such as {@code Serializable}, say nothing of a value. */
  private static List<Class<?>> lineageOf(Class<?> type) {
    Stream<Class<?>> containers = CONTAINERS.stream().filter(each -> each.isAssignableFrom(type));
    if (OPTIONALS.contains(type)) {
      return List.of();
    } else if (Typability.isContainer(type) && !Typability.isUsersContainer(type)) {
      return containers.toList();
    }
    List<Class<?>> classes =
        Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
            .filter(each -> each == type || !Typability.isJdk(each) || Typability.isBuiltIn(each))
            .toList();
    Stream<Class<?>> interfaces =
        classes.stream()
            .flatMap(each -> Stream.<Class<?>>of(each.getInterfaces()))
            .filter(each -> !Typability.isJdk(each));
    return Stream.of(classes.stream(), containers, interfaces)
        .flatMap(each -> each)
        .distinct()
        .toList();
  }
}
