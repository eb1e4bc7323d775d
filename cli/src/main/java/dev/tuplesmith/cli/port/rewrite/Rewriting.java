package dev.tuplesmith.cli.port.rewrite;

import dev.tuplesmith.cli.port.schemas.FieldTypes;
import dev.tuplesmith.cli.port.schemas.Inference;
import dev.tuplesmith.cli.port.schemas.Schemas;
import dev.tuplesmith.cli.port.sites.Deployment;
import dev.tuplesmith.cli.port.sites.Sites;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.SourceFile;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * One pass over all sites.
 *
 * @param files those that changed, with their new text
 * @param isDeclared whether a stream's component now declares its schema
 */
public record Rewriting(
    List<SourceFile> files, List<Outcome> outcomes, Predicate<SeenStream> isDeclared) {
  /** Takes the files to leave alone, each with the reason. */
  public static Rewriting of(
      Sites sites,
      Inference inference,
      Schemas schemas,
      Program program,
      Flows flows,
      FieldTypes types,
      Map<Path, String> barred) {
    Workbench bench = new Workbench(program, flows, schemas, sites.hazards(), barred);
    ReadRewriter reads = new ReadRewriter(bench, types);
    reads.rewrite(sites.reads());
    EmitRewriter emits = new EmitRewriter(bench, reads);
    sites.emits().forEach(emits::rewrite);
    DeclarationRewriter declarations = new DeclarationRewriter(bench);
    sites
        .declarations()
        .forEach(
            each ->
                declarations.rewrite(
                    each, stream -> inference.isHidden(stream) || emits.leftAnEmitOn(stream)));
    sites.fieldLists().forEach(declarations::rewrite);
    Deployment deployment = sites.deployment();
    deployment.components().stream()
        .flatMap(component -> component.classes().stream())
        .distinct()
        .forEach(bolt -> declarations.addReadings(bolt, deployment.usersOf(bolt), reads));
    return new Rewriting(bench.files(), bench.outcomes, declarations::declares);
  }
}
