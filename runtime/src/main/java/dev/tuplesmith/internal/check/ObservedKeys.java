package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.ObservedFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Partitioning.Rule;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Judges the untyped key fields of a bolt's inputs by the classes that a survey saw in them. */
final class ObservedKeys {
  private final boolean severalTasks;
  private final boolean severalWorkers;
  private final Findings findings;

  /** For each key field, the classes of number that it had, and an input that had each. */
  private final Map<String, Map<Class<?>, String>> numbers = new HashMap<>();

  ObservedKeys(Wiring wiring, Component bolt, Findings findings) {
    severalTasks = wiring.taskCountOf(bolt) > 1;
    severalWorkers = wiring.hasSeveralWorkers();
    this.findings = findings;
  }

  /** Takes a typed input's key, so that an untyped one can be compared with it. */
  void declared(Subscription input, String field, Codec<?> type) {
    compare(input, field, Stream.of(type.present().javaType()), false);
  }

  void check(Subscription input, String field, SeenValues seen) {
    boolean byContent = input.grouping().rule() == Rule.BY_CONTENT;
    hashedByIdentity(seen, byContent, true)
        .findFirst()
        .ifPresent(
            type ->
                findings.observed(
                    "UNSTABLE_KEY",
                    severalTasks && (severalWorkers || !type.isEnum()),
                    input.place().at(field),
                    "the key held a %s, which is hashed by identity, so %s. %s"
                        .formatted(
                            type.getTypeName(),
                            type.isEnum()
                                ? "several workers send equal keys to different tasks"
                                : "equal keys go to different tasks",
                            type.isEnum() || type.isArray()
                                ? "Use Groupings.byKey."
                                : "Give it a hashCode, or group on another field.")));
    compare(
        input,
        field,
        seen.classes().stream().flatMap(each -> ObservedFit.classOf(each).stream()),
        true);
  }

  /** Storm hashes an array by its content, unless it stands in a collection. */
  private static Stream<Class<?>> hashedByIdentity(
      SeenValues seen, boolean byContent, boolean outermost) {
    return seen.classes().stream()
        .flatMap(
            each ->
                ObservedFit.classOf(each).stream()
                    .flatMap(type -> hashedByIdentity(each, type, byContent, outermost)));
  }

  private static Stream<Class<?>> hashedByIdentity(
      Tally seen, Class<?> type, boolean byContent, boolean outermost) {
    boolean isOpened = type.isArray() && (byContent || outermost);
    boolean isContainer =
        List.class.isAssignableFrom(type)
            || Set.class.isAssignableFrom(type)
            || Map.class.isAssignableFrom(type);
    if (isOpened || isContainer || hasRecordsHash(type)) {
      return SeenValues.partsOf(seen).stream()
          .flatMap(part -> hashedByIdentity(part, byContent, isOpened));
    }
    return hasIdentityHash(type) && !(byContent && type.isEnum())
        ? Stream.of(type)
        : Stream.empty();
  }

  private static boolean hasIdentityHash(Class<?> type) {
    return hashCodeOf(type)
        .map(Method::getDeclaringClass)
        .filter(owner -> owner == Object.class || owner == Enum.class)
        .isPresent();
  }

  /** The one that a compiler writes is final. */
  private static boolean hasRecordsHash(Class<?> type) {
    return type.isRecord()
        && hashCodeOf(type).filter(method -> Modifier.isFinal(method.getModifiers())).isPresent();
  }

  private static Optional<Method> hashCodeOf(Class<?> type) {
    try {
      return Optional.of(type.getMethod("hashCode"));
    } catch (NoSuchMethodException | LinkageError unknown) {
      return Optional.empty();
    }
  }

  private void compare(
      Subscription input, String field, Stream<Class<?>> types, boolean isObserved) {
    Map<Class<?>, String> sources = numbers.computeIfAbsent(field, name -> new LinkedHashMap<>());
    int before = sources.size();
    types
        .filter(ObservedFit::isNumber)
        .forEach(
            type ->
                sources.putIfAbsent(
                    type,
                    "%s from '%s'".formatted(type.getSimpleName(), input.source())
                        + (isObserved ? "" : " (declared)")));
    if (severalTasks
        && sources.size() > Math.max(before, 1)
        && sources.values().stream().anyMatch(each -> !each.endsWith(" (declared)"))) {
      findings.observed(
          "UNSTABLE_KEY",
          false,
          input.place().at(field),
          "the key was %s. One number as two of those can go to different tasks, as -7 does. Use Groupings.byKey with a key of the wider type."
              .formatted(String.join(" and ", sources.values())));
    }
  }
}
