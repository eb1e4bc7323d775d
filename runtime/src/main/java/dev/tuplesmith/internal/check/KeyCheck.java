package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.KeyProbe;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.component.grouping.KeyHash;
import dev.tuplesmith.internal.component.grouping.KeyHash.Flaw;
import dev.tuplesmith.internal.component.grouping.KeyHash.Risk;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;

/** Judges how one key field is hashed, and says what to do about it. */
final class KeyCheck {
  private final Place place;
  private final Codec<?> type;
  private final boolean severalTasks;
  private final boolean severalWorkers;
  private final Findings findings;

  KeyCheck(Wiring wiring, Component bolt, Place place, Codec<?> type, Findings findings) {
    this.place = place;
    this.type = type;
    severalTasks = wiring.taskCountOf(bolt) > 1;
    severalWorkers = wiring.hasSeveralWorkers();
    this.findings = findings;
  }

  /** Reports only the worst that is wrong. */
  void run(List<Risk> risks) {
    for (Risk risk : risks) {
      if (report(risk)) {
        return;
      }
    }
  }

  private boolean report(Risk risk) {
    Codec<?> part = risk.part();
    return switch (risk.flaw()) {
      case IDENTITY ->
          found(
              true,
              "%s is hashed by identity, so workers send equal keys to different tasks. %s"
                  .formatted(part, adviceOr("Give it a hashCode, or group on another field.")));
      case LOOK_UP ->
          found(
              severalTasks && part.kind() == Kind.ADAPTED,
              "a URL is hashed by its host's address, which each worker looks up and which can change. "
                  + adviceOr("Group on its text."));
      case OWN_EQUALS -> tryEquals(part);
      case OWN_HASH -> tryHashCode(part);
      case CONSTANT ->
          found(
              false,
              "%s has an equals but no hashCode, so it adds nothing to the hash, and one task may get every tuple. Give it a hashCode."
                  .formatted(part));
      case UNKNOWN -> cannotTell(part);
    };
  }

  private boolean tryEquals(Codec<?> part) {
    KeyProbe.Equals outcome = KeyProbe.tryEquals(classOf(part), part.erased()::hash);
    String advice = "Group on a field that holds only what its equals compares.";
    if (outcome.ignored() != null) {
      return found(
          severalTasks,
          "two values of %s can be equal and differ in '%s', which is hashed too. So equal keys go to different tasks. %s"
              .formatted(part, outcome.ignored(), advice));
    }
    if (part.kind() == Kind.ADAPTED) {
      findings.unchecked(place, part + " is hashed by its wire form, which equal keys must share.");
      return false;
    }
    String doubt =
        "%s is hashed by all that it holds, so its own equals must compare all of that."
            .formatted(part);
    if (!outcome.tried()) {
      return found(false, doubt + " If it does not, equal keys go to different tasks. " + advice);
    }
    findings.unchecked(place, doubt);
    return false;
  }

  private boolean tryHashCode(Codec<?> part) {
    return switch (KeyProbe.tryHashCode(classOf(part))) {
      case AGREED, UNTRIED -> cannotTell(part);
      case DIFFERS_BETWEEN_OBJECTS ->
          found(
              severalTasks,
              "the hashCode of %s differs for equal values, so they go to different tasks. Hash only what its equals compares, and arrays by content."
                  .formatted(part));
      case DIFFERS_BETWEEN_JVMS ->
          found(
              severalTasks && severalWorkers,
              "the hashCode of %s differs in each JVM, so workers send equal keys to different tasks. %s"
                  .formatted(
                      part, adviceOr("Leave classes out of it, and hash an enum by its name.")));
    };
  }

  private boolean cannotTell(Codec<?> part) {
    String which =
        part.kind() == Kind.OPEN ? "each class that stands for " + part : part.toString();
    findings.unchecked(place, "the hashCode of " + which + " must be the same in every JVM.");
    return false;
  }

  private boolean found(boolean fatal, String problem) {
    findings.add("UNSTABLE_KEY", fatal, place, problem);
    return true;
  }

  /** The simplest way out is {@code byKey}, where that would hash the type better. */
  private String adviceOr(String otherwise) {
    if (isSound(KeyHash.needsItsType(type) ? KeyHash.asDeclared(type) : KeyHash.asSent(type))) {
      return "Use Groupings.byKey.";
    }
    return type.reachable().stream().noneMatch(Codec::isOpaque) && isSound(KeyHash.asDeclared(type))
        ? "Use Groupings.byKey with the schema's key, not with the field's name."
        : otherwise;
  }

  private static boolean isSound(List<Risk> risks) {
    return risks.stream().allMatch(risk -> risk.flaw() == Flaw.UNKNOWN);
  }

  private static Class<?> classOf(Codec<?> part) {
    return part instanceof StructCodec<?> struct ? struct.implementation() : part.javaType();
  }
}
