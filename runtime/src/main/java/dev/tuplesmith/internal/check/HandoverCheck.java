package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.check.types.ObservedFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.SealedCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.repacked.ValueClasses;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what one field of a typed stream leaves to Kryo, at any depth, and judges that. */
final class HandoverCheck {
  /** What Kotlin keeps a property {@code by lazy} in, and what Java serialization makes of that. */
  private static final List<String> KOTLINS_LAZY =
      List.of("kotlin.SynchronizedLazyImpl", "kotlin.InitializedLazyImpl");

  private record Step(Codec<?> type, String path, boolean mayBeNull) {}

  private final Handover handover;
  private final KryoTypes types;
  private final ObservedStreams observed;
  private final Findings findings;
  private final Place place;
  private final boolean leaves;

  /** Takes whether the stream's tuples are sure to leave their worker. */
  HandoverCheck(
      KryoTypes types, ObservedStreams observed, Findings findings, Place place, boolean leaves) {
    handover = types.handover();
    this.types = types;
    this.observed = observed;
    this.findings = findings;
    this.place = place;
    this.leaves = leaves;
  }

  /** Goes by the types alone. Breadth first, so that each is named by its shortest path. */
  void checkDeclared(Codec<?> field, String path, boolean isSurveyed) {
    Set<Codec<?>> met = new HashSet<>();
    Deque<Step> pending = new ArrayDeque<>(List.of(new Step(field, path, false)));
    while (!pending.isEmpty()) {
      Step step = pending.remove();
      Codec<?> type = step.type.present();
      boolean mayBeNull = step.mayBeNull || step.type.isNullable();
      if (!met.add(type)) {
        continue;
      } else if (type.kind() == Kind.OPAQUE) {
        report(type.javaType(), step.path, true, ", or name a serializer in @Opaque");
      } else if (type.kind() == Kind.OPEN && type.declaredPart() == null) {
        checkOpen(type, step.path, mayBeNull, isSurveyed);
      } else if (type instanceof StructCodec<?> struct && handover.takes(struct)) {
        if (!Tags.hasOwn(struct.implementation())) {
          report(struct.implementation(), step.path, leaves, "");
        }
        continue;
      } else if (!ValueClasses.isOpen(type.javaType()) && type.leavesToKryo(type.javaType())) {
        report(type.javaType(), step.path, leaves, "");
        continue;
      }
      List<Codec<?>> parts = type.parts();
      for (int i = 0; i < parts.size(); i++) {
        pending.add(new Step(parts.get(i), step.path + stepTo(type, i), mayBeNull));
      }
    }
  }

  private static String stepTo(Codec<?> type, int part) {
    return switch (type.kind().layout()) {
      case FIELDS -> "." + type.names().get(part);
      case CASE -> "<" + type.parts().get(part) + ">";
      case COUNTED -> type.kind() == Kind.MAP && part == 0 ? "[key]" : "[]";
      case SCALAR, FLAGGED, CONSTANT, TAGGED, AS_PART, BYTES, KRYO, LONG_BYTES -> "";
    };
  }

  /** For an open type that has no encoding of its own. */
  private void checkOpen(Codec<?> type, String path, boolean mayBeNull, boolean isSurveyed) {
    Class<?> declared = type.javaType();
    if (!ValueClasses.isOpen(declared)) {
      if (type.leavesToKryo(declared)) {
        report(declared, path, leaves, "");
      }
    } else if (declared.getName().equals("kotlin.Lazy")) {
      KOTLINS_LAZY.stream()
          .flatMap(name -> ObservedFit.classNamed(name).stream())
          .forEach(lazy -> report(lazy, path, leaves, ""));
    } else if (type.parts().isEmpty()
        && !Tags.fitAny(declared)
        && !types.judge(declared).faults().isEmpty()
        && Catalog.schemaTypes(Catalog.contextLoader()).noneMatch(declared::isAssignableFrom)) {
      findings.add(
          new Found(
              "UNWRITABLE_TYPE",
              leaves && !mayBeNull,
              place,
              "no value of %s, in %s, can leave its worker: none of its classes is a schema or is registered with Kryo. List them in @Subtypes, or register them."
                  .formatted(declared.getTypeName(), path),
              declared));
    } else if (!isSurveyed) {
      findings.unchecked(
          place,
          "%s takes any %s. Only a survey can tell whether it holds a class that Kryo must know."
              .formatted(path, declared.getSimpleName()));
    }
  }

  private void report(Class<?> type, String path, boolean fatal, String otherAdvice) {
    KryoTypes.Judgement judgement = types.judge(type, type.getTypeName() + ", in " + path);
    for (KryoTypes.Flaw flaw : judgement.faults()) {
      String advice =
          Objects.requireNonNullElseGet(
              flaw.remedy(),
              () ->
                  (ValueClasses.isOpen(flaw.culprit())
                          ? "Register the classes of its values"
                          : Hooks.adviceFor(flaw.culprit()))
                      + otherAdvice
                      + ".");
      findings.add(
          new Found(
              "UNWRITABLE_TYPE", fatal, place, flaw.problem() + " " + advice, flaw.culprit()));
    }
    judgement.doubts().forEach(doubt -> findings.unchecked(place, doubt));
  }

  /** Follows the classes that a survey saw along the way that each takes in a frame. */
  void checkSeen(Codec<?> type, SeenValues values, String path) {
    for (Tally seen : values.classes()) {
      observed
          .classOf(place, seen)
          .filter(type.javaType()::isAssignableFrom)
          .ifPresent(held -> checkSeen(type.present(), seen, held, path));
    }
  }

  private void checkSeen(Codec<?> type, Tally seen, Class<?> held, String path) {
    if (type.leavesToKryo(held) || (type instanceof StructCodec && handover.takes(type))) {
      if (type.kind() == Kind.OPAQUE || !Tags.hasOwn(held)) {
        observed.checkHandedOver(place, seen, path, leaves, type.kind() == Kind.OPEN);
      }
    } else if (type instanceof OpenCodec open) {
      if (!Tags.hasOwn(held)) {
        checkSeen(open.typeFor(held), seen, held, path);
      }
    } else if (type instanceof SealedCodec sealed) {
      sealed.caseFor(held).ifPresent(each -> checkSeen(each, seen, held, path));
    } else if (type instanceof StructCodec<?> struct) {
      StructCodec<?> whole = held == struct.implementation() ? null : struct.childFor(held);
      for (Field field : (whole == null ? struct : whole).fields()) {
        Stream.ofNullable(seen.find(Note.MEMBER, field.javaName()))
            .forEach(
                member ->
                    checkSeen(field.codec(), new SeenValues(member), path + "." + field.name()));
      }
    } else if (type.kind().layout() == Kind.Layout.COUNTED) {
      List<Note> notes =
          type.kind() == Kind.MAP ? List.of(Note.KEYS, Note.VALUES) : List.of(Note.ELEMENTS);
      for (int i = 0; i < notes.size(); i++) {
        for (Tally inside : seen.all(notes.get(i))) {
          checkSeen(type.parts().get(i), new SeenValues(inside), path + stepTo(type, i));
        }
      }
    }
  }
}
