package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.Release;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.wire.WireFormatException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that the classes in each schema are still those that it was compiled against. */
final class StaleCheck {
  private final Wiring wiring;
  private final Findings findings;
  private final Map<Schema<?>, Optional<String>> changes = new HashMap<>();
  private final Map<Schema<?>, List<String>> drifts = new HashMap<>();
  private boolean everyTypeLoads = true;

  StaleCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
  }

  /** Returns whether every type could be loaded, without which the other checks cannot run. */
  boolean run() {
    Release.problemsIn(Catalog.contextLoader()).forEach(problem -> report(Place.TOPOLOGY, problem));
    for (Component component : wiring.components()) {
      component.schemas().forEach((stream, schema) -> checkOutput(component, stream, schema));
      component
          .readings()
          .forEach(reading -> checkClasses(Place.of(component.id()), reading.schema()));
    }
    return everyTypeLoads;
  }

  /** Only a stream with a subscriber is ever written, and so needs its descriptor. */
  private void checkOutput(Component source, String stream, Schema<?> schema) {
    Place place = Place.output(source.id(), stream);
    if (checkClasses(place, schema) && !wiring.subscribersOf(source.id(), stream).isEmpty()) {
      try {
        schema.verify();
      } catch (WireFormatException e) {
        report(place, String.valueOf(e.getMessage()));
      }
    }
  }

  private boolean checkClasses(Place place, Schema<?> schema) {
    Optional<String> change = changes.computeIfAbsent(schema, this::changeIn);
    change.ifPresent(problem -> report(place, problem));
    if (change.isEmpty()) {
      drifts
          .computeIfAbsent(schema, StaleCheck::driftsIn)
          .forEach(
              problem -> findings.add(new Found("STALE_SCHEMA", false, place, problem, problem)));
    }
    return change.isEmpty();
  }

  /** A new enum constant, say, fails only the values that use it. */
  private static List<String> driftsIn(Schema<?> schema) {
    return schema.codec().reachable().stream()
        .filter(type -> !type.changedMembers().isEmpty())
        .map(
            type ->
                "%s has changed in %s since the schema was compiled, so values that use those fail. Build the schema again from clean."
                    .formatted(type.javaType().getName(), type.changedMembers()))
        .toList();
  }

  private Optional<String> changeIn(Schema<?> schema) {
    List<Codec<?>> types = null;
    try {
      types = schema.codec().reachable();
      types.forEach(Codec::verifyLoadedClass);
      return Optional.empty();
    } catch (WireFormatException | LinkageError e) {
      everyTypeLoads &= types != null;
      return Optional.of(
          e instanceof WireFormatException
              ? String.valueOf(e.getMessage())
              : "a class that %s holds is gone or has changed (%s). Build the schema again from clean."
                  .formatted(schema, e));
    }
  }

  private void report(Place place, String problem) {
    findings.add(new Found("STALE_SCHEMA", true, place, problem, problem));
  }
}
