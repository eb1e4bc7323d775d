package dev.tuplesmith.cli.port.rewrite;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.schemas.Schemas;
import dev.tuplesmith.cli.port.schemas.Shape;
import dev.tuplesmith.cli.port.sites.Hazards;
import dev.tuplesmith.cli.port.sites.Origin;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.SourceFile;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the rewriters of one pass share: the edits so far, and what became of each site. */
final class Workbench {
  final Program program;
  final Flows flows;
  final Schemas schemas;
  final Hazards hazards;
  final List<Outcome> outcomes = new ArrayList<>();

  private final Map<Path, String> barred;
  private final Map<CompilationUnitTree, Edits> edits = new LinkedHashMap<>();

  Workbench(
      Program program, Flows flows, Schemas schemas, Hazards hazards, Map<Path, String> barred) {
    this.program = program;
    this.flows = flows;
    this.schemas = schemas;
    this.hazards = hazards;
    this.barred = barred;
  }

  Edits editsOf(TreePath place) {
    return edits.computeIfAbsent(place.getCompilationUnit(), unit -> new Edits(place, program));
  }

  boolean isBarred(TreePath place) {
    return barred.containsKey(program.fileOf(place).path());
  }

  /** Notes what becomes of a site, and returns whether it is to be rewritten. */
  boolean admits(Outcome.Kind kind, TreePath site, Origin origin, Optional<String> doubt) {
    Path file = program.fileOf(site).path();
    String whyLeft = doubt.orElse(barred.get(file));
    outcomes.add(
        new Outcome(kind, file, program.lineOf(site), !origin.components().isEmpty(), whyLeft));
    return whyLeft == null;
  }

  /** As in {@code Streams.STATUS}. */
  String constantOf(SeenStream stream, TreePath place) {
    return editsOf(place).nameOf(schemas.streamsClass()) + "." + schemas.constantOf(stream);
  }

  /** As in {@code PageTuple}. */
  String generatedOf(Shape schema, TreePath place) {
    return editsOf(place).nameOf(schema.drafted().generated());
  }

  List<SourceFile> files() {
    return edits.values().stream().map(Edits::apply).toList();
  }
}
