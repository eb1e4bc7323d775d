package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Runs several contenders, each on two worker JVMs of its own. They take turns of one second, so
 * that all meet the same drift in the machine's speed.
 */
public final class Throughput {
  /** The pace of a spout that emits all that it may. */
  public static final int FLAT_OUT = Integer.MAX_VALUE;

  /**
   * How much to measure.
   *
   * @param rounds how often all start on new workers
   * @param warmUpTurns each one's turns from its first acks to the start of the measurement
   * @param measuredTurns each one's turns after that, flat out
   * @param paces the values a second at which each then runs three turns, unless Storm's own
   *     batches would stall it
   */
  public record Plan(int rounds, int warmUpTurns, int measuredTurns, List<Integer> paces) {}

  /**
   * One contender at one pace.
   *
   * @param pace values a second, or {@link #FLAT_OUT}
   */
  public record Point(Contender contender, int pace) {}

  private static final Duration TURN = Duration.ofSeconds(1);
  private static final int PACED_TURNS = 3;

  private final Plan plan;
  private final Sandbox sandbox;
  private final StormCluster cluster;
  private final Path untypedJar;
  private final Path typedJar;
  private final Map<Point, List<Figures>> results = new LinkedHashMap<>();

  private Throughput(Plan plan, Sandbox sandbox, int contenders) throws IOException {
    this.plan = plan;
    this.sandbox = sandbox;
    cluster = StormCluster.start(sandbox, contenders * Submit.WORKERS);
    TopologyJar classes = new TopologyJar().addOriginsOf(Throughput.class);
    untypedJar = classes.write(sandbox.folder().resolve("untyped.jar"));
    typedJar = classes.addTuplesmith().write(sandbox.folder().resolve("typed.jar"));
  }

  /** Takes the rounds, the turns of warm-up, the turns measured, and the contenders' names. */
  public static void main(String[] args) throws IOException {
    if (args.length < 4) {
      throw new IllegalArgumentException("Usage: ROUNDS WARM_UP_TURNS MEASURED_TURNS CONTENDER...");
    }
    measure(
        TopologyJar.originOf(Throughput.class).resolveSibling("sandboxes"),
        new Plan(
            Integer.parseInt(args[0]),
            Integer.parseInt(args[1]),
            Integer.parseInt(args[2]),
            List.of()),
        Stream.of(args).skip(3).map(Contender::named).toList());
  }

  /**
   * Measures on a new cluster under a folder, and prints as it goes. Gives each point's figures by
   * round.
   */
  public static Map<Point, List<Figures>> measure(
      Path folder, Plan plan, List<Contender> contenders) throws IOException {
    try (Sandbox sandbox = new Sandbox(folder, "throughput")) {
      Throughput throughput = new Throughput(plan, sandbox, contenders.size());
      for (int round = 0; round < plan.rounds; round++) {
        List<Contender> order = new ArrayList<>(contenders);
        // None always goes first.
        Collections.rotate(order, round);
        throughput.round(round, order);
      }
      return throughput.results;
    }
  }

  private void round(int round, List<Contender> contenders) throws IOException {
    List<Run> runs =
        contenders.stream().map(contender -> new Run(sandbox, contender, round)).toList();
    for (Run run : runs) {
      run.start(cluster, run.contender().needsTuplesmith() ? typedJar : untypedJar);
    }
    measure(runs, FLAT_OUT, plan.warmUpTurns, plan.measuredTurns);
    List<Run> prompt =
        runs.stream()
            .filter(
                run ->
                    run.contender().stormsBatchSize() == 1
                        && run.contender().style() != Contender.Style.BY_HAND)
            .toList();
    for (int pace : plan.paces) {
      prompt.forEach(run -> run.pace(pace));
      measure(prompt, pace, 1, PACED_TURNS);
    }
    cluster.kill(runs.stream().map(Run::name).toArray(String[]::new));
  }

  private void measure(List<Run> runs, int pace, int warmUpTurns, int measuredTurns)
      throws IOException {
    List<Run.Mark> starts = takeTurns(runs, warmUpTurns);
    List<Run.Mark> ends = takeTurns(runs, measuredTurns);
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      Figures figures = run.figures(starts.get(i), ends.get(i));
      results
          .computeIfAbsent(new Point(run.contender(), pace), any -> new ArrayList<>())
          .add(figures);
      System.err.println(run.name() + (pace == FLAT_OUT ? "" : " at " + pace) + ": " + figures);
    }
  }

  /** Ends with a turn that marks each run's progress. */
  private static List<Run.Mark> takeTurns(List<Run> runs, int turns) throws IOException {
    List<Run.Mark> marks = new ArrayList<>();
    for (int left = Math.max(turns, 1); left > 0; left--) {
      for (Run run : runs) {
        run.resume();
        LockSupport.parkNanos(TURN.toNanos());
        if (left == 1) {
          marks.add(run.mark());
        }
        run.pause();
      }
    }
    return marks;
  }
}
