package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.cli.draft.Drafted;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** All that the source does with the streams of the surveyed topologies, in the source's order. */
public record Sites(
    Deployment deployment,
    List<Read> reads,
    List<Emit> emits,
    List<Declaration> declarations,
    List<Declaration.FieldList> fieldLists,
    Hazards hazards) {

  public static Sites find(
      List<Observations> topologies, Program program, Flows flows, Mocks mocks) {
    Deployment deployment = new Deployment(topologies, program, flows);
    Origins origins = new Origins(program, flows, deployment);
    Hazards hazards = new Hazards();
    topologies.forEach(
        topology -> topology.streams().forEach(stream -> noteSurvey(stream, hazards)));
    for (Component component : deployment.components()) {
      if (component.hasHiddenCode) {
        hazards.hide(component);
        hazards.shareAll(component.inputs);
      }
    }
    List<Read> reads = new ReadFinder(program, flows, origins, mocks, hazards).find();
    List<Emit> emits = new EmitFinder(program, flows, origins, mocks, hazards, deployment).find();
    Set<SeenStream> known =
        emits.stream()
            .filter(Emit::isKnown)
            .flatMap(emit -> emit.streams().stream())
            .collect(Collectors.toSet());
    hazards.followForwards(stream -> known.contains(stream) || !stream.schemas().isEmpty());
    DeclarationFinder declarations = new DeclarationFinder(program, flows, deployment, mocks);
    return new Sites(
        deployment, reads, emits, declarations.declarations(), declarations.fieldLists(), hazards);
  }

  private static void noteSurvey(SeenStream stream, Hazards hazards) {
    Drafted.whyTooLarge(stream.fields()).ifPresent(why -> hazards.forbidAll(stream, why));
    if (!stream.schemas().isEmpty()) {
      hazards.forbidAll(
          stream,
          "%s is typed already, as %s".formatted(stream, String.join(" and ", stream.schemas())));
      hazards.hide(List.of(stream));
    }
    if (!stream.wrongLengths().isEmpty()) {
      hazards.forbidReads(
          stream, "the survey saw tuples with too few or too many values on " + stream);
      hazards.hide(List.of(stream));
    }
  }
}
