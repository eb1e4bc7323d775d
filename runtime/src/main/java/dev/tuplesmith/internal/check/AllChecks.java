package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Coverage;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.GivenSchema;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.StormTopology;

/** Runs every check, in the order in which a report lists what they find. */
public record AllChecks(Findings findings, Coverage coverage) {
  public static AllChecks run(
      StormTopology topology, Map<String, ?> conf, List<GivenSchema> wired, Observations survey) {
    Findings findings = new Findings(survey);
    List<GivenSchema> given = new ArrayList<>(wired);
    given.addAll(GivenCheck.configuredIn(conf, findings));
    Wiring wiring = new Wiring(topology, SettingsCheck.validPartOf(conf, findings), given);
    new WiringCheck(wiring, findings).run();
    new SettingsCheck(wiring, findings).run();
    new CheckpointCheck(wiring, findings).run();
    if (!new StaleCheck(wiring, findings).run()) {
      findings.unchecked(Place.TOPOLOGY, "no type was checked, since a schema is stale.");
      return new AllChecks(findings, coverageOf(wiring, findings, false));
    }
    List<JoinCheck.Repacked> repacked = new ArrayList<>();
    for (Component component : wiring.components()) {
      new ReadCheck(wiring, component, findings).run();
      new GroupingCheck(wiring, component, findings).run();
      new WindowCheck(wiring, component, findings).run();
      SplitKeysCheck.run(wiring, component, findings);
      repacked.addAll(JoinCheck.run(wiring, component, findings));
      new ShellCheck(wiring, component, findings).run();
    }
    GivenCheck.run(wiring, given, findings);
    new SerializationCheck(wiring, findings).run(repacked);
    new LooseEndsCheck(wiring, findings).run();
    return new AllChecks(findings, coverageOf(wiring, findings, true));
  }

  private static Coverage coverageOf(Wiring wiring, Findings findings, boolean typesLoad) {
    int checked = 0;
    List<String> observed = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    for (Component source : wiring.components()) {
      for (String stream : source.streams().keySet()) {
        if (SystemStreams.isStormsOwn(source.id(), stream)
            || wiring.subscribersOf(source.id(), stream).isEmpty()) {
          continue;
        }
        boolean typed = source.schemas().containsKey(stream);
        SeenStream seen = findings.seenOn(wiring.subscribersOf(source.id(), stream).get(0));
        if (typed && typesLoad) {
          checked++;
        } else if (seen != null && typesLoad) {
          observed.add(seen + ": " + seen.tuples() + " tuples.");
        } else {
          boolean isGiven = wiring.subscribersOf(source.id(), stream).get(0).given() != null;
          String why =
              isGiven && typesLoad
                  ? "its schema was given in the wiring, and taken on trust."
                  : typed || source.silence() != null
                      ? "its types are not known."
                      : "it is untyped.";
          skipped.add(Place.output(source.id(), stream) + ": " + why);
        }
      }
    }
    return new Coverage(checked, List.copyOf(observed), List.copyOf(skipped));
  }
}
