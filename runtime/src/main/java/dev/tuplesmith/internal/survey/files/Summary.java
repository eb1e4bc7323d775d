package dev.tuplesmith.internal.survey.files;

import java.util.ArrayList;
import java.util.List;

/** A survey in words. */
public final class Summary {
  private static final List<Note> CONTAINED = List.of(Note.ELEMENTS, Note.KEYS, Note.VALUES);

  private final Observations survey;
  private final List<String> lines = new ArrayList<>();

  private Summary(Observations survey) {
    this.survey = survey;
  }

  public static List<String> of(Observations survey) {
    Summary summary = new Summary(survey);
    survey.streams().forEach(summary::add);
    summary.lines.addAll(survey.unmatched());
    return summary.lines;
  }

  private void add(SeenStream stream) {
    lines.add("%s: %d tuples".formatted(stream, stream.tuples()));
    stream.schemas().forEach(schema -> lines.add("  typed as " + schema));
    for (Tally reader : stream.tally().all(Note.READER)) {
      lines.add("  read by '%s', %s".formatted(reader.name(), reader.names().get(1)));
    }
    for (Tally length : stream.wrongLengths()) {
      lines.add(
          "  %d tuples had %s values for its %d fields"
              .formatted(length.count(), length.name(), stream.fields().size()));
    }
    stream.fields().forEach(field -> add("  ", field, stream.field(field)));
    for (Tally trial : stream.tally().all(Note.TRIAL)) {
      lines.add(
          "  %s was tried on %d tuples, and %d did not fit"
              .formatted(trial.name(), trial.count(), trial.countOf(Note.MISFITS)));
      for (Tally misfit : trial.all(Note.MISFIT)) {
        lines.add("    %d times: %s".formatted(misfit.count(), misfit.names().get(1)));
      }
    }
  }

  private void add(String indent, String place, SeenValues values) {
    lines.add(indent + place + ": " + values);
    for (Tally seen : values.classes()) {
      survey.type(seen.name()).whyUnwritable().ifPresent(why -> lines.add(indent + "  " + why));
    }
    for (Note part : CONTAINED) {
      SeenValues inside = values.inside(part);
      if (inside.total() > 0) {
        add(indent + "  ", part.toString(), inside);
      }
    }
  }
}
