package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenType;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The schemas for all untyped streams of a survey. */
public final class Draft {
  /** With fewer tuples, a rare null or a rare class may well have been missed. */
  private static final int ENOUGH_TUPLES = 100;

  private final Observations survey;
  private final ClassName nullable;
  private final SchemaNames names;
  private final List<Drafted> schemas = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();

  public Draft(Observations survey, String packageName) {
    this.survey = survey;
    nullable = ClassName.get(packageName, "Nullable");
    names = new SchemaNames(packageName, seenClasses().toList());
    Map<List<?>, List<SeenStream>> byShape = new LinkedHashMap<>();
    Map<List<?>, List<SeenStream>> byIdAndFields = new HashMap<>();
    for (SeenStream stream : survey.streams()) {
      if (whyLeftOut(stream).isEmpty()) {
        List<SeenStream> alike =
            byShape.computeIfAbsent(shapeOf(stream), shape -> new ArrayList<>());
        alike.add(stream);
        byIdAndFields.putIfAbsent(List.of(stream.id(), stream.fields()), alike);
      }
    }
    for (SeenStream stream : survey.streams()) {
      List<SeenStream> namesakes = byIdAndFields.get(List.of(stream.id(), stream.fields()));
      if (stream.tuples() == 0 && namesakes != null) {
        namesakes.add(stream);
      } else {
        whyLeftOut(stream)
            .ifPresent(why -> leftOut.add(stream + " " + stream.fields() + ": " + why));
      }
    }
    Map<String, String> classes = new HashMap<>();
    survey
        .components()
        .forEach(each -> classes.put(each.id(), SchemaNames.mainClassOf(each).orElse("")));
    for (List<SeenStream> streams : byShape.values()) {
      List<String> emitters =
          streams.stream().map(stream -> classes.getOrDefault(stream.component(), "")).toList();
      schemas.add(
          new Drafted(
              names.claim(streams, List.of(), emitters),
              streams.get(0).fields(),
              guessesFor(streams),
              streams));
    }
  }

  private static Optional<String> whyLeftOut(SeenStream stream) {
    if (stream.tuples() == 0) {
      return Optional.of("it was declared, but never seen");
    } else if (!stream.hasEvidence()) {
      return Optional.of("no tuple on it had one value for each field");
    } else if (stream.tally().countOf(Note.SCHEMA) == stream.tally().countOf(Note.LOOKS)
        && !stream.schemas().isEmpty()) {
      return Optional.of("it is typed already, as " + String.join(" and ", stream.schemas()));
    }
    return Drafted.whyTooLarge(stream.fields());
  }

  private List<?> shapeOf(SeenStream stream) {
    return List.of(
        stream.fields(), guessesFor(List.of(stream)).stream().map(Guess::shape).toList());
  }

  private List<Guess> guessesFor(List<SeenStream> streams) {
    List<Guess> guesses = new ArrayList<>();
    for (String field : streams.get(0).fields()) {
      Tally together = new Tally();
      streams.forEach(stream -> together.addAll(stream.field(field).tally()));
      guesses.add(Guesser.guess(new SeenValues(together), survey, nullable));
    }
    return guesses;
  }

  /** A schema should not hide one of the application's own classes. */
  private Stream<String> seenClasses() {
    return Stream.concat(
        survey.types().stream().flatMap(type -> type.source().stream().skip(1)),
        survey.components().stream()
            .flatMap(component -> component.classes().stream())
            .flatMap(name -> Stream.of(SeenType.shortName(name).split("\\$", -1))));
  }

  /** The text of each source file, by its path under a source folder. */
  public Map<Path, String> sources() {
    List<SeenStream> all = schemas.stream().flatMap(schema -> schema.streams().stream()).toList();
    return new Sources(schemas, names, nullable, Draft::doubtsOf)
        .all(List.of(new Listing("", all, all)));
  }

  private static List<String> doubtsOf(Drafted schema) {
    List<String> doubts = new ArrayList<>();
    long tuples = schema.streams().stream().mapToLong(SeenStream::tuples).sum();
    if (tuples < ENOUGH_TUPLES) {
      doubts.add(
          "The survey saw only %d of these, so a null or another class may yet come."
              .formatted(tuples));
    }
    for (SeenStream stream : schema.streams()) {
      for (Tally length : stream.wrongLengths()) {
        doubts.add(
            "%d of the %d tuples from '%s' had %s values, and will not fit."
                .formatted(length.count(), stream.tuples(), stream.component(), length.name()));
      }
    }
    return doubts;
  }

  /** A sentence for each stream that has no schema, with the reason. */
  public List<String> leftOut() {
    return leftOut;
  }

  /** What to do next, one step to a line. */
  public List<String> steps() {
    return new Steps(survey, schemas, names).lines();
  }
}
