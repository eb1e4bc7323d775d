package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.ObservedFit;
import dev.tuplesmith.internal.check.types.TypeFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import java.util.List;

/** Checks that {@code from} can read an input's tuples: by name, and by type if it has a schema. */
final class SchemaFit {
  static final String ONLY_NAMES = "the stream is untyped, so only its names were checked.";

  private final Subscription input;
  private final Findings findings;

  /** False where the bolt may never look at a field, so that its absence is only a warning. */
  private final boolean surelyRead;

  SchemaFit(Subscription input, Findings findings) {
    this(input, findings, true);
  }

  SchemaFit(Subscription input, Findings findings, boolean surelyRead) {
    this.input = input;
    this.findings = findings;
    this.surelyRead = surelyRead;
  }

  void check(Schema<?> reader) {
    if (reader == input.schema()) {
      return;
    }
    for (Field field : reader.codec().fields()) {
      if (input.fields().contains(field.name())) {
        checkType(reader, field);
      } else if (field.isOptional()) {
        checkSpelling(reader, field);
      } else {
        reportMissing(reader, field);
      }
    }
  }

  /** Takes a field that the stream has. */
  void checkType(Schema<?> reader, Field field) {
    Codec<?> sent = input.typeOf(field.name());
    SeenStream seen = findings.seenOn(input);
    if (seen != null) {
      checkObserved(reader, field, seen.field(field.name()));
      return;
    } else if (sent == null) {
      findings.unchecked(input.place(), ONLY_NAMES);
      return;
    }
    Place place = input.place().at(field.name());
    String types =
        "%s reads it as %s, and %s sends %s"
            .formatted(
                reader,
                field.codec(),
                input.schema() != null ? input.schema() : input.given(),
                sent);
    switch (TypeFit.of(sent, field)) {
      case ALWAYS -> {}
      case UNKNOWN -> findings.unchecked(place, types + ", so it depends on the value.");
      case UNLESS_NULL ->
          findings.add(
              "NULLABLE_FIELD",
              surelyRead || !sent.isNullable(),
              place,
              types + ", where null can be. Read it as @Nullable.");
      case NOT -> findings.fault("TYPE_MISMATCH", place, types + namesakes(sent, field) + ".");
    }
  }

  private void checkObserved(Schema<?> reader, Field field, SeenValues seen) {
    ObservedFit.Outcome fit = ObservedFit.of(seen, field.codec(), field.isOptional());
    Place place = input.place().at(field.name());
    String types =
        "%s reads it as %s, and it held %s (%s)"
            .formatted(reader, field.codec(), fit.culprit(), seen);
    switch (fit.verdict()) {
      case ALWAYS -> {}
      case UNKNOWN -> findings.unchecked(place, types + ", so it depends on the value.");
      case UNLESS_NULL ->
          findings.observed("NULLABLE_FIELD", surelyRead, place, types + ". Read it as @Nullable.");
      case NOT -> findings.observed("TYPE_MISMATCH", surelyRead, place, types + ".");
    }
  }

  private static String namesakes(Codec<?> sent, Field field) {
    Class<?> read = field.codec().javaType();
    return sent.javaType() != read && sent.javaType().getSimpleName().equals(read.getSimpleName())
        ? " (%s is not %s)".formatted(read.getName(), sent.javaType().getName())
        : "";
  }

  private void reportMissing(Schema<?> reader, Field field) {
    String hint = findings.spelling().hint(field.name(), unreadBy(reader));
    findings.add(
        "MISSING_FIELD",
        surelyRead,
        input.place().at(field.name()),
        "%s needs it, but the stream has only %s.%s"
            .formatted(
                reader,
                input.fields(),
                hint.isEmpty() ? " Emit it, or read it as an Optional." : hint));
  }

  private void checkSpelling(Schema<?> reader, Field field) {
    List<String> unread = unreadBy(reader);
    field.aliases().stream()
        .filter(unread::contains)
        .findFirst()
        .or(() -> findings.spelling().nearest(field.name(), unread))
        .ifPresent(
            near ->
                findings.warning(
                    "MISSPELT_FIELD",
                    input.place().at(field.name()),
                    "the stream lacks it, so %s always reads it as absent. Did you mean '%s'?"
                        .formatted(reader, near)));
  }

  private List<String> unreadBy(Schema<?> reader) {
    return input.fields().toList().stream()
        .filter(name -> !reader.fields().contains(name))
        .toList();
  }
}
