package dev.tuplesmith.cli.port.schemas;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.cli.draft.Drafted;
import dev.tuplesmith.cli.draft.Guess;
import dev.tuplesmith.cli.draft.Listing;
import dev.tuplesmith.cli.draft.SchemaNames;
import dev.tuplesmith.cli.draft.Sources;
import dev.tuplesmith.cli.port.sites.Declaration;
import dev.tuplesmith.cli.port.sites.Deployment;
import dev.tuplesmith.cli.port.sites.Sites;
import dev.tuplesmith.cli.port.sites.Slot;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import dev.tuplesmith.internal.survey.files.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The schemas of one port. Each is made when code first needs it, so none is written in vain. */
public final class Schemas {
  private static final String JSPECIFY = "org.jspecify.annotations.Nullable";

  private final Inference inference;
  private final FieldTypes types;
  private final Refusals refusals;
  private final Deployment deployment;
  private final SchemaNames names;
  private final ClassName nullable;
  private final Map<SeenStream, List<SeenStream>> alike = new HashMap<>();
  private final Map<SeenStream, List<String>> constants = new HashMap<>();
  private final Map<Object, Shape> made = new LinkedHashMap<>();

  /** All that decides whether two fields can be one, which nulls do not. */
  private record Choice(TypeMirror type, @Nullable String whyOpaque) {
    @Override
    public String toString() {
      return type + (whyOpaque == null ? "" : " opaque");
    }
  }

  public Schemas(
      Inference inference,
      Sites sites,
      Program program,
      FieldTypes types,
      Refusals refusals,
      String packageName) {
    this.inference = inference;
    this.types = types;
    this.refusals = refusals;
    deployment = sites.deployment();
    names = new SchemaNames(packageName, program.typeNames());
    nullable =
        program.find(JSPECIFY).isPresent() && program.typeNames().contains("NullMarked")
            ? ClassName.bestGuess(JSPECIFY)
            : ClassName.get(packageName, "Nullable");
    Map<List<?>, List<SeenStream>> byShape = new HashMap<>();
    for (List<SeenStream> group : inference.groups()) {
      SeenStream first = group.get(0);
      List<?> shape =
          List.of(
              first.fields(),
              Slot.allOf(first).map(slot -> choose(List.of(slot)).toString()).toList());
      List<SeenStream> all = byShape.computeIfAbsent(shape, key -> new ArrayList<>());
      all.addAll(group);
      group.forEach(stream -> alike.put(stream, all));
    }
    for (Declaration declaration : sites.declarations()) {
      declaration.streams().forEach(stream -> constants.put(stream, declaration.constants()));
    }
  }

  /** Whether all these streams have one schema. */
  public boolean areAlike(Collection<SeenStream> streams) {
    return streams.stream().map(this::leaderOf).distinct().count() == 1;
  }

  private SeenStream leaderOf(SeenStream stream) {
    return requireNonNull(alike.get(stream)).get(0);
  }

  public boolean has(SeenStream stream) {
    return made.containsKey(leaderOf(stream));
  }

  public Shape of(SeenStream stream) {
    return made.computeIfAbsent(
        leaderOf(stream),
        leader -> {
          List<SeenStream> streams = requireNonNull(alike.get(stream));
          ClassName name =
              names.claim(
                  streams,
                  streams.stream()
                      .flatMap(each -> constants.getOrDefault(each, List.of()).stream())
                      .toList(),
                  streams.stream().map(deployment::emitterOf).toList());
          return make(name, stream.fields(), streams, streams);
        });
  }

  /** A schema of some fields that all these streams have, named for the class that reads them. */
  public Shape viewOf(Collection<SeenStream> streams, List<String> fields, String reader) {
    return made.computeIfAbsent(
        List.of(reader, Set.copyOf(streams), fields),
        key -> make(names.claimInput(reader), fields, streams, List.of()));
  }

  private Shape make(
      ClassName name,
      List<String> fields,
      Collection<SeenStream> sources,
      List<SeenStream> streams) {
    List<String> accessors = new Drafted(name, fields, List.of(), streams).accessors();
    List<Guess> guesses = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    AnnotationSpec mark = AnnotationSpec.builder(nullable).build();
    for (String field : fields) {
      List<Slot> slots =
          sources.stream().map(stream -> new Slot(stream, stream.fields().indexOf(field))).toList();
      Choice choice = choose(slots);
      boolean isNullable = slots.stream().anyMatch(slot -> inference.of(slot).mayBeNull);
      boolean isOpaque = choice.whyOpaque() != null;
      TypeMirror type = isNullable ? choice.type() : types.unboxed(choice.type());
      TypeName spelt =
          isOpaque ? TypeName.get(type) : FieldTypes.withNullableElements(TypeName.get(type), mark);
      guesses.add(
          new Guess(
              isNullable ? spelt.annotated(mark) : spelt,
              !isOpaque && types.needsOpen(type),
              isOpaque,
              notesOn(slots, choice)));
      columns.add(new Column(field, accessors.get(columns.size()), type, isNullable));
    }
    return new Shape(new Drafted(name, fields, guesses, streams), columns);
  }

  private Choice choose(List<Slot> slots) {
    List<Facts> all = slots.stream().map(inference::of).distinct().toList();
    TypeMirror type =
        all.stream()
            .flatMap(facts -> Stream.ofNullable(facts.type))
            .reduce(types::join)
            .orElseGet(types::object);
    if (refusals.of(type) > 1
        || !all.stream()
            .flatMap(facts -> facts.wanted.stream())
            .allMatch(wanted -> types.areRelated(type, wanted))) {
      return new Choice(types.object(), null);
    } else if (refusals.of(type) > 0) {
      return new Choice(type, "Tuplesmith has no encoding for it");
    } else if (types.holdsCopies(type)
        || (types.isCopied(type) && all.stream().anyMatch(facts -> facts.isShared))) {
      return new Choice(
          type, "code may need the very collection that was sent, and no immutable copy");
    }
    if (types.restrictsElements(type) && all.stream().anyMatch(facts -> facts.isUnchecked)) {
      return new Choice(type, "nothing shows that its elements have these types");
    }
    return new Choice(
        type,
        types
            .strictRecordIn(type)
            .map(name -> "the record " + name + " may hold a null or a collection")
            .orElse(null));
  }

  private List<String> notesOn(List<Slot> slots, Choice choice) {
    Tally together = new Tally();
    slots.forEach(slot -> together.addAll(Inference.seenIn(slot).tally()));
    SeenValues seen = new SeenValues(together);
    List<String> notes = new ArrayList<>();
    if (choice.whyOpaque() != null) {
      notes.add("It is left to Kryo, since " + choice.whyOpaque() + ".");
    }
    if (TypeName.get(choice.type()).equals(ClassName.OBJECT) && seen.total() > 0) {
      notes.add("The source allows any class. The survey saw " + seen + ".");
    } else if (seen.nulls() > 0) {
      notes.add("It was null in %d of %d tuples.".formatted(seen.nulls(), seen.total()));
    }
    return notes;
  }

  public ClassName streamsClass() {
    return names.streams();
  }

  /** The name of the stream's constant in that class. */
  public String constantOf(SeenStream stream) {
    return names.constantOf(of(stream).drafted(), stream);
  }

  public Collection<Shape> all() {
    return made.values();
  }

  /** The text of each new file, by its path under a source folder. */
  public Map<Path, String> sources(List<Listing> topologies) {
    return new Sources(
            all().stream().map(Shape::drafted).toList(), names, nullable, schema -> List.of())
        .all(topologies);
  }
}
