package dev.tuplesmith.internal.check;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Place;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Partitioning;
import dev.tuplesmith.internal.check.wiring.Partitioning.Rule;
import dev.tuplesmith.internal.check.wiring.Subscription;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.internal.grouping.KeyHash;
import dev.tuplesmith.internal.grouping.KeyPlan;
import dev.tuplesmith.wire.Codec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that a bolt's groupings find their fields, and send equal keys to one task. */
final class GroupingCheck {
  private final Component bolt;
  private final List<Subscription> inputs;
  private final Findings findings;
  private final Map<String, Hashed> firstByField = new HashMap<>();

  /** A key field of an input, with the type that it is hashed as. */
  private record Hashed(Subscription input, Codec<?> type) {}

  GroupingCheck(Wiring wiring, Component bolt, Findings findings) {
    this.bolt = bolt;
    inputs = wiring.inputsOf(bolt);
    this.findings = findings;
  }

  void run() {
    for (Subscription input : inputs) {
      Partitioning grouping = input.grouping();
      if (grouping.rule() == Rule.UNKNOWN) {
        findings.unchecked(input.place(), "the grouping (" + grouping + ") has its own rule.");
      }
      for (int i = 0; i < grouping.fields().size(); i++) {
        String field = grouping.fields().get(i);
        if (!input.fields().contains(field)) {
          reportMissing(input, field);
        } else if (grouping.keys().isEmpty()) {
          checkAsSent(input, field);
        } else {
          checkAsDeclared(input, grouping.keys().get(i));
        }
      }
    }
  }

  private void reportMissing(Subscription input, String field) {
    findings.fault(
        Tag.GROUPING_FIELD,
        input.place().at(field),
        "the grouping %s needs it, but the stream has only %s"
            .formatted(
                input.grouping(), findings.spelling().choices(field, input.fields().toList())));
  }

  /** A typed key converts each value to its own type first, and hashes that by content. */
  private void checkAsDeclared(Subscription input, Key<?> key) {
    new SchemaFit(input, findings).checkType(key.schema(), key.field());
    compareWithOtherInputs(input, key.name(), key.field().codec());
  }

  private void checkAsSent(Subscription input, String field) {
    Place place = input.place().at(field);
    Codec<?> type = input.typeOf(field);
    if (type == null) {
      if (input.grouping().rule() == Rule.BY_HASH_CODE && !input.isStormsOwn()) {
        findings.unchecked(place, "the key is untyped, so its hash may differ between JVMs.");
      }
      return;
    }
    KeyHash hash =
        input.grouping().rule() == Rule.BY_CONTENT
            ? KeyHash.byContent(type)
            : KeyHash.byStorm(type);
    if (hash.byIdentity() != null) {
      findings.fault(
          Tag.UNSTABLE_KEY,
          place,
          "%s is hashed by identity, so workers send equal keys to different tasks. %s"
              .formatted(
                  hash.byIdentity(),
                  KeyHash.byContent(type).byIdentity() == null
                      ? "Use Groupings.byKey."
                      : "Give it a hashCode, or group on another field."));
    } else if (hash.byOwnRule() != null) {
      findings.unchecked(
          place, "the hashCode of " + hash.byOwnRule() + " must be the same in every JVM.");
    }
    compareWithOtherInputs(input, field, hashedAs(input, field, type));
  }

  /** Given only a name, {@code byKey} may convert to the type that the bolt reads the field as. */
  private Codec<?> hashedAs(Subscription input, String field, Codec<?> sent) {
    Partitioning grouping = input.grouping();
    if (grouping.rule() != Rule.BY_CONTENT) {
      return sent;
    }
    KeyPlan plan = new KeyPlan(grouping.fields(), grouping.keys(), input.toInput(), bolt::declared);
    Key<?> conversion = plan.conversionOf(field);
    return conversion == null ? sent : conversion.field().codec();
  }

  /** In a join, the int -7 and the long -7 would not meet. */
  private void compareWithOtherInputs(Subscription input, String field, Codec<?> type) {
    Hashed first = firstByField.computeIfAbsent(field, name -> new Hashed(input, type));
    if (type.isWiderThan(first.type()) || first.type().isWiderThan(type)) {
      findings.fault(
          Tag.UNSTABLE_KEY,
          input.place().at(field),
          "it is hashed as %s here but as %s from '%s', so equal keys can go to different tasks. Give both inputs Groupings.byKey with the wider type's key."
              .formatted(type, first.type(), first.input().source()));
    }
  }
}
