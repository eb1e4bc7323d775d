package dev.tuplesmith.storm.reality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.storm.fixtures.Jvm;
import dev.tuplesmith.storm.reality.Routes.Route;
import dev.tuplesmith.storm.reality.Symptom.Kind;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares the check's verdict on random topologies with what Storm's groupers, serializers and
 * executors do with them.
 */
class CheckAgainstStormTest {
  private static final long SEED = Dice.SEED;
  private static final int COUNT = Dice.count(500);

  private static final int SHOWN = Integer.getInteger("reality.shown", 5);

  private static final List<Verdict> VERDICTS = new ArrayList<>();

  @BeforeAll
  static void runScenarios(@TempDir Path folder) throws Exception {
    try (var otherJvm = new ObjectInputStream(Files.newInputStream(routeInAnotherJvm(folder)))) {
      for (Scenario scenario : Scenarios.of(SEED, COUNT)) {
        try {
          VERDICTS.add(run(scenario, (Route[]) otherJvm.readObject()));
        } catch (RuntimeException e) {
          throw new AssertionError(scenario.toString(), e);
        }
      }
    }
  }

  /** Two JVMs that do the same work may draw the same identity hashes, so this one counts them. */
  private static Path routeInAnotherJvm(Path folder) throws Exception {
    Path routes = folder.resolve("routes");
    Path log = folder.resolve("log");
    List<String> command =
        new ArrayList<>(
            List.of(Jvm.command(Routes.class, "" + SEED, "" + COUNT, routes.toString())));
    command.addAll(1, List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3"));
    Process jvm =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    assertThat(jvm.waitFor()).as(() -> contentOf(log.toFile())).isZero();
    return routes;
  }

  private static Verdict run(Scenario scenario, Route[] inOtherJvm) {
    StormTopology topology = scenario.topology();
    Config conf = scenario.conf();
    GeneralTopologyContext context = GeneralTopologyContext.of(topology, conf);
    List<Symptom> symptoms = new ArrayList<>(Trial.symptoms(scenario, context));
    symptoms.addAll(Routes.symptoms(scenario, Routes.of(scenario, context), inOtherJvm));
    return new Verdict(scenario, TopologyCheck.report(topology, conf), symptoms);
  }

  @Test
  void aTopologyThatPassesWorksOrItsReportSaysWhatWasNotChecked() {
    assertNone(Verdict::surprises);
  }

  @Test
  void eachFaultCanBeShown() {
    assertNone(Verdict::falseAlarms);
  }

  @Test
  void noValueChangesWhateverTheCheckSays() {
    assertNone(
        verdict -> verdict.symptoms().stream().filter(it -> it.kind() == Kind.CHANGED).toList());
  }

  /** A check that failed everything, or admitted everything, would pass the other tests. */
  @Test
  void manyTopologiesPassAndMostOfThoseWork() {
    List<Verdict> passing = VERDICTS.stream().filter(Verdict::passes).toList();
    assertThat(passing.size()).isBetween(VERDICTS.size() / 4, VERDICTS.size() * 3 / 4);
    assertThat(passing.stream().filter(verdict -> !verdict.harm().isEmpty()).count())
        .isLessThan(passing.size() / 4);
  }

  /** Shows the smallest scenarios first. */
  private static void assertNone(Function<Verdict, List<?>> disagreements) {
    List<Verdict> found =
        VERDICTS.stream()
            .filter(verdict -> !disagreements.apply(verdict).isEmpty())
            .sorted(Comparator.comparing(verdict -> verdict.scenario().toString().length()))
            .toList();
    assertThat(
            found.stream()
                .limit(SHOWN)
                .map(it -> "\n\n" + disagreements.apply(it).get(0) + "\nin " + it))
        .as("%d of %d scenarios, with the seed %d", found.size(), VERDICTS.size(), SEED)
        .isEmpty();
  }
}
