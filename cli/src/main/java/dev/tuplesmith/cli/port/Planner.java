package dev.tuplesmith.cli.port;

import dev.tuplesmith.cli.draft.Listing;
import dev.tuplesmith.cli.draft.Names;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.SurveyInput;
import dev.tuplesmith.cli.port.rewrite.Rewriting;
import dev.tuplesmith.cli.port.schemas.Column;
import dev.tuplesmith.cli.port.schemas.FieldTypes;
import dev.tuplesmith.cli.port.schemas.Inference;
import dev.tuplesmith.cli.port.schemas.Refusals;
import dev.tuplesmith.cli.port.schemas.Schemas;
import dev.tuplesmith.cli.port.schemas.Shape;
import dev.tuplesmith.cli.port.sites.Mocks;
import dev.tuplesmith.cli.port.sites.Sites;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Javac;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.SourceFile;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * Rewrites the source in memory and compiles the result. What the processor or javac refuses there
 * is given up, and the next pass does without it.
 */
final class Planner {
  private final PortRequest request;
  private final Javac javac;
  private final Map<String, Observations> topologies = new LinkedHashMap<>();
  private final Refusals refusals = new Refusals();
  private final Map<Path, String> barred = new HashMap<>();

  Planner(PortRequest request, Javac javac) {
    this.request = request;
    this.javac = javac;
  }

  Port plan() throws IOException {
    request.surveys().forEach(this::addSurvey);
    List<SourceFile> sources = SourceFile.readAll(request.sources(), request.encoding());
    if (sources.isEmpty()) {
      throw new BadInput("There is no Java file under " + request.sources());
    }
    Optional<SourceFile> earlier = sources.stream().filter(this::isFromAnEarlierRun).findFirst();
    if (earlier.isPresent()) {
      return new Port(
          new Changes(sources, List.of(), request.encoding()),
          List.of(
              "Nothing to do: %s is there already. To port more, name another package."
                  .formatted(earlier.get().path())));
    }
    Javac.Outcome compiled = javac.analyze(sources);
    if (!compiled.problems().isEmpty()) {
      throw new BadInput(
          "The source does not compile, so no file was changed. Is the class path complete? The first of %d errors: %s"
              .formatted(compiled.problems().size(), compiled.problems().get(0)));
    }
    return plan(sources, new Program(compiled));
  }

  private void addSurvey(Path folder) {
    Observations survey = SurveyInput.read(List.of(folder));
    if (survey.components().isEmpty()) {
      throw new BadInput(
          folder
              + ": this survey does not say which classes ran. Take it again with this release of Tuplesmith.");
    }
    String name =
        Names.upperCamel(
            Names.wordsOf(String.valueOf(folder.toAbsolutePath().normalize().getFileName())));
    String suffix = request.surveys().size() == 1 ? "" : "Of" + name;
    topologies.put(topologies.containsKey(suffix) ? suffix + topologies.size() : suffix, survey);
  }

  private Path packageFolder() {
    return Path.of(request.packageName().replace('.', '/'));
  }

  private boolean isFromAnEarlierRun(SourceFile file) {
    return file.path().endsWith(packageFolder().resolve(file.name()))
        && file.text().contains("TypedStream<")
        && file.text().contains("void expectAll");
  }

  private Port plan(List<SourceFile> sources, Program program) throws IOException {
    Flows flows = new Flows(program);
    FieldTypes types = new FieldTypes(program, request.packageName());
    Mocks mocks = new Mocks(javac.parse(SourceFile.readAll(request.tests(), request.encoding())));
    Sites sites = Sites.find(List.copyOf(topologies.values()), program, flows, mocks);
    if (sites.deployment().components().stream()
        .allMatch(component -> component.classes().isEmpty())) {
      throw new BadInput(
          "No spout or bolt of the survey has its source under " + request.sources());
    }
    List<SeenStream> streams =
        topologies.values().stream().flatMap(topology -> topology.streams().stream()).toList();
    Inference inference = new Inference(streams, sites, program, flows, types);
    while (true) {
      Schemas schemas =
          new Schemas(inference, sites, program, types, refusals, request.packageName());
      Rewriting rewriting = Rewriting.of(sites, inference, schemas, program, flows, types, barred);
      List<Listing> listings = listings(schemas, rewriting);
      List<SourceFile> added = place(schemas.sources(listings), sources.get(0).lineEnd());
      Changes changes =
          new Changes(
              sources,
              Stream.concat(added.stream(), rewriting.files().stream()).toList(),
              request.encoding());
      List<Javac.Problem> problems = javac.analyze(changes.result()).problems();
      if (problems.isEmpty()) {
        return new Port(changes, new Report(rewriting, schemas, listings, added).lines());
      } else if (!refusals.add(refusedTypes(problems, schemas, types))
          && !bar(problems, rewriting)) {
        throw new IllegalStateException(
            "The ported source does not compile, so no file was changed: " + problems.get(0));
      }
    }
  }

  private List<Listing> listings(Schemas schemas, Rewriting rewriting) {
    List<Listing> all = new ArrayList<>();
    topologies.forEach(
        (suffix, topology) -> {
          List<SeenStream> typed = topology.streams().stream().filter(schemas::has).toList();
          all.add(
              new Listing(
                  suffix, typed, typed.stream().filter(rewriting.isDeclared().negate()).toList()));
        });
    return all;
  }

  private List<SourceFile> place(Map<Path, String> texts, String lineEnd) {
    List<SourceFile> files = new ArrayList<>();
    texts.forEach(
        (path, text) ->
            files.add(
                new SourceFile(
                    request.sources().get(0).resolve(path), text.replace("\n", lineEnd))));
    for (SourceFile file : files) {
      if (Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(
            file.path() + ": it is there already, so no file was changed. Name another package.");
      }
    }
    return files;
  }

  /**
   * An error in a schema stands on the line of its accessor. One in its generated class names no
   * field.
   */
  private List<TypeMirror> refusedTypes(
      List<Javac.Problem> problems, Schemas schemas, FieldTypes types) {
    Map<Path, Shape> byFile = new HashMap<>();
    for (Shape schema : schemas.all()) {
      Stream.of(schema.drafted().name(), schema.drafted().generated())
          .forEach(name -> byFile.put(Path.of(name.simpleName() + ".java"), schema));
    }
    List<TypeMirror> refused = new ArrayList<>();
    for (Javac.Problem problem : problems) {
      Shape schema = byFile.get(Path.of(problem.place()).getFileName());
      if (schema != null) {
        String line =
            problem.file() == null
                ? ""
                : problem
                    .file()
                    .text()
                    .lines()
                    .skip(Math.max(0, problem.line() - 1))
                    .findFirst()
                    .orElse("");
        List<Column> named =
            schema.columns().stream()
                .filter(column -> line.endsWith(" " + column.accessor() + "();"))
                .toList();
        (named.isEmpty() ? schema.columns() : named)
            .forEach(column -> refused.add(types.boxed(column.type())));
      }
    }
    return refused;
  }

  /** Returns whether there was a rewritten file to give up. */
  private boolean bar(List<Javac.Problem> problems, Rewriting rewriting) {
    int before = barred.size();
    Set<SourceFile> rewritten = Set.copyOf(rewriting.files());
    for (Javac.Problem problem : problems) {
      if (problem.file() != null && rewritten.contains(problem.file())) {
        barred.putIfAbsent(
            problem.file().path(), "the rewritten file would not compile: " + problem.message());
      }
    }
    return barred.size() > before;
  }
}
