package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The schemas for all untyped streams of a survey. */
public final class Draft {
  private static final int MAX_FIELDS = 500;
  private static final int MAX_NAME_LENGTH = 1000;

  /** Names that a draft or the code that is generated from it uses. */
  private static final List<String> RESERVED =
      List.of(
          "Streams",
          "Nullable",
          "Optional",
          "List",
          "Map",
          "Set",
          "Schema",
          "Survey",
          "Tuple",
          "Values",
          "Fields",
          "Config",
          "Open",
          "Opaque",
          "Builder",
          "Keys",
          "Key");

  private final Observations survey;
  private final ClassName nullable;
  private final List<Drafted> schemas = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();

  public Draft(Observations survey, String packageName) {
    this.survey = survey;
    nullable = ClassName.get(packageName, "Nullable");
    Map<List<?>, List<SeenStream>> byShape = new LinkedHashMap<>();
    for (SeenStream stream : survey.streams()) {
      whyLeftOut(stream)
          .ifPresentOrElse(
              why -> leftOut.add(stream + " " + stream.fields() + ": " + why),
              () ->
                  byShape.computeIfAbsent(shapeOf(stream), shape -> new ArrayList<>()).add(stream));
    }
    Names names = new Names(Stream.concat(RESERVED.stream(), seenClasses()).toList());
    for (List<SeenStream> streams : byShape.values()) {
      String wanted = nameOf(streams);
      String name = names.claim(isInJavaLang(wanted) ? wanted + "Event" : wanted, "Event", "Tuple");
      schemas.add(new Drafted(nullable.peerClass(name), streams, guessesFor(streams)));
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
    boolean isTooLarge =
        stream.fields().size() > MAX_FIELDS
            || stream.fields().stream().anyMatch(name -> name.length() > MAX_NAME_LENGTH);
    return isTooLarge
        ? Optional.of("a schema has at most 500 fields, with names of at most 1,000 characters")
        : Optional.empty();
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
    return survey.types().stream().flatMap(type -> type.source().stream().skip(1));
  }

  private static boolean isInJavaLang(String name) {
    return Object.class.getResource(name + ".class") != null;
  }

  /** By the stream's id if it has one, by its fields if they are few, or else by its component. */
  private static String nameOf(List<SeenStream> streams) {
    SeenStream first = streams.get(0);
    List<String> ids = streams.stream().map(SeenStream::id).distinct().toList();
    List<String> ofId = Names.wordsOf(first.id());
    if (ids.size() == 1
        && !first.id().equals("default")
        && ofId.stream().anyMatch(word -> word.length() > 2)) {
      return Names.upperCamel(ofId);
    }
    List<String> ofFields =
        first.fields().stream().flatMap(field -> Names.wordsOf(field).stream()).toList();
    return !ofFields.isEmpty() && ofFields.size() <= 2
        ? Names.upperCamel(ofFields)
        : Names.upperCamel(Names.wordsOf(first.component())) + "Output";
  }

  /** The text of each source file, by its path under a source folder. */
  public Map<Path, String> sources() {
    return new Sources(schemas, nullable).all();
  }

  /** A sentence for each stream that has no schema, with the reason. */
  public List<String> leftOut() {
    return leftOut;
  }

  /** What to do next, one step to a line. */
  public List<String> steps() {
    return new Steps(survey, schemas).lines();
  }
}
