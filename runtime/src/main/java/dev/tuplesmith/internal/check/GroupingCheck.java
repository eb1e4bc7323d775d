package dev.tuplesmith.internal.check;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.Equality;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.component.grouping.KeyHash;
import dev.tuplesmith.internal.component.grouping.KeyPlan;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Partitioning;
import dev.tuplesmith.internal.graph.Partitioning.Rule;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.type.Kind;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that a bolt's groupings find their fields, and send equal keys to one task. */
final class GroupingCheck {
  private static final Set<Class<?>> HASHED_AS_THEY_ARE = Set.of(Optional.class, URI.class);

  private final Wiring wiring;
  private final Component bolt;
  private final List<Subscription> inputs;
  private final Findings findings;
  private final ObservedKeys observed;
  private final Map<String, Map<List<?>, Hashed>> byField = new HashMap<>();
  private final Map<List<Integer>, Hashed> firstByPosition = new HashMap<>();
  private final Map<Set<String>, Subscription> firstByKey = new HashMap<>();

  /** A key field of an input, with the type that it is hashed as. */
  private record Hashed(
      Subscription input, String field, Codec<?> type, boolean converted, boolean byWireForm) {}

  GroupingCheck(Wiring wiring, Component bolt, Findings findings) {
    this.wiring = wiring;
    this.bolt = bolt;
    inputs = wiring.inputsOf(bolt);
    this.findings = findings;
    observed = new ObservedKeys(wiring, bolt, findings);
  }

  void run() {
    for (Subscription input : inputs) {
      Partitioning grouping = input.grouping();
      if (grouping.rule() == Rule.UNKNOWN) {
        findings.unchecked(input.place(), "the grouping (" + grouping + ") has its own rule.");
      }
      for (String field : grouping.fields()) {
        if (!input.fields().contains(field)) {
          reportMissing(input, field);
        } else {
          checkKey(input, field);
        }
      }
      compareOrder(input);
    }
  }

  private void reportMissing(Subscription input, String field) {
    findings.fault(
        "GROUPING_FIELD",
        input.place().at(field),
        "the grouping %s needs it, but the stream has only %s"
            .formatted(
                input.grouping(), findings.spelling().choices(field, input.fields().toList())));
  }

  private void checkKey(Subscription input, String field) {
    Partitioning grouping = input.grouping();
    Place place = input.place().at(field);
    Key<?> conversion = conversionOf(input, field);
    if (conversion != null && !grouping.keys().isEmpty()) {
      new SchemaFit(input, findings).checkType(conversion.schema(), conversion.field());
    }
    Codec<?> type = conversion == null ? input.typeOf(field) : conversion.field().codec();
    if (type == null) {
      SeenStream seen = findings.seenOn(input);
      if (seen != null) {
        observed.check(input, field, seen.field(field));
      } else if (grouping.rule() != Rule.BY_CONTENT && !input.isStormsOwn()) {
        findings.unchecked(place, "the key is untyped, so its hash may differ between JVMs.");
      }
      return;
    }
    observed.declared(input, field, type);
    new KeyCheck(wiring, bolt, place, type, findings)
        .run(conversion == null ? risksAsSent(grouping, type) : KeyHash.asDeclared(type));
    boolean byWireForm =
        conversion != null
            && type.reachable().stream().anyMatch(GroupingCheck::hashesApartFromWireForm);
    Hashed key = new Hashed(input, field, type, conversion != null, byWireForm);
    if (!compareWithOtherInputs(place, key)) {
      compareWithOtherNames(place, key);
    }
  }

  /** Given only a name, {@code byKey} may convert to the type that the bolt reads the field as. */
  private @Nullable Key<?> conversionOf(Subscription input, String field) {
    Partitioning grouping = input.grouping();
    return grouping.rule() == Rule.BY_CONTENT
        ? new KeyPlan(grouping.fields(), grouping.keys(), input.toInput(), bolt::declared)
            .conversionOf(field)
        : null;
  }

  private static List<KeyHash.Risk> risksAsSent(Partitioning grouping, Codec<?> type) {
    if (grouping.rule() == Rule.BY_CONTENT) {
      return KeyHash.asSent(type);
    }
    return grouping.rule() == Rule.BY_PARTIAL_KEY
        ? KeyHash.byPartialKey(type)
        : KeyHash.byFields(type);
  }

  private static boolean hashesApartFromWireForm(Codec<?> part) {
    return part.kind() == Kind.MESSAGE
        || (part.kind() == Kind.ADAPTED && !HASHED_AS_THEY_ARE.contains(part.javaType()));
  }

  /** In a join, the int -7 and the long -7 would not meet. Returns whether it found a clash. */
  private boolean compareWithOtherInputs(Place place, Hashed key) {
    Map<List<?>, Hashed> earlier =
        byField.computeIfAbsent(key.field(), name -> new LinkedHashMap<>());
    boolean severalTasks = wiring.taskCountOf(bolt) > 1;
    for (Hashed other : earlier.values()) {
      Equality.Clash clash = Equality.hashApart(key.type(), other.type()).orElse(null);
      if (clash != null) {
        boolean widens =
            key.type().isWiderThan(other.type()) || other.type().isWiderThan(key.type());
        findings.add(
            "UNSTABLE_KEY",
            severalTasks || (widens && isDeclared(key) && isDeclared(other)),
            place,
            "it is hashed as %s here but as %s from '%s', so equal keys can go to different tasks. Give both inputs Groupings.byKey with the wider type's key."
                .formatted(clash.left(), clash.right(), other.input().source()));
        return true;
      }
      if (key.byWireForm() != other.byWireForm()
          && key.type().javaType() == other.type().javaType()) {
        findings.add(
            "UNSTABLE_KEY",
            severalTasks && !(key.converted() && other.converted()),
            place,
            "it is hashed by its wire form from '%s', but in another way from '%s', so equal keys can go to different tasks. Give both inputs Groupings.byKey with the schema's key."
                .formatted(
                    (key.byWireForm() ? key : other).input().source(),
                    (key.byWireForm() ? other : key).input().source()));
        return true;
      }
    }
    earlier.putIfAbsent(List.of(key.type(), key.byWireForm()), key);
    return false;
  }

  /** The keys "id" and "userId" may be joined, or may have nothing to do with each other. */
  private void compareWithOtherNames(Place place, Hashed key) {
    List<String> fields = key.input().grouping().fields();
    Hashed first =
        firstByPosition.computeIfAbsent(
            List.of(fields.indexOf(key.field()), fields.size()), position -> key);
    Equality.Clash clash = Equality.hashApart(key.type(), first.type()).orElse(null);
    if (clash != null && !fields.contains(first.field()) && wiring.taskCountOf(bolt) > 1) {
      findings.warning(
          "UNSTABLE_KEY",
          place,
          "it is hashed as %s, but '%s' from '%s' as %s. If the bolt matches the two, equal keys can go to different tasks. Give them one type."
              .formatted(clash.left(), first.field(), first.input().source(), clash.right()));
    }
  }

  /** Whether the stream or the grouping itself gives the key this type. */
  private static boolean isDeclared(Hashed key) {
    return key.input().schema() != null || !key.input().grouping().keys().isEmpty();
  }

  /**
   * It may be meant: a bolt can group edges by (from, to) on one input and (to, from) on another.
   */
  private void compareOrder(Subscription input) {
    List<String> fields = input.grouping().fields();
    Subscription first = firstByKey.computeIfAbsent(Set.copyOf(fields), key -> input);
    if (!first.grouping().fields().equals(fields)) {
      findings.warning(
          "UNSTABLE_KEY",
          input.place(),
          "it is grouped by %s here but by %s from '%s', so equal keys go to different tasks. List the fields in one order."
              .formatted(fields, first.grouping().fields(), first.source()));
    }
  }
}
