package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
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
   * @param laps how many stretches of three turns are then measured, flat out
   * @param paces the values a second at which each then runs one more lap, if it can keep a pace
   */
  public record Plan(int rounds, int warmUpTurns, int laps, List<Integer> paces) {}

  /**
   * One contender at one pace.
   *
   * @param pace values a second, or {@link #FLAT_OUT}
   */
  public record Point(String contender, int pace) {}

  /**
   * What was measured.
   *
   * @param laps each point's figures, for all laps of all rounds
   * @param liveBytes for each contender and round, the live heap of both workers while flat out
   */
  public record Results(Map<Point, List<Figures>> laps, Map<String, List<Long>> liveBytes) {}

  /** With this system property set to true, each worker's laps are recorded with JFR. */
  private static final String PROFILE = "profile";

  private static final Duration TURN = Duration.ofSeconds(1);
  private static final int TURNS_IN_A_LAP = 3;

  private final Plan plan;
  private final Results results = new Results(new LinkedHashMap<>(), new LinkedHashMap<>());

  private Throughput(Plan plan) {
    this.plan = plan;
  }

  /** Takes the rounds, the turns of warm-up, the laps, and the names of contenders on Storm. */
  public static void main(String[] args) throws IOException {
    run(List.of(args), StormContender::named);
  }

  /** Runs a command line. The system property {@code pace} adds a lap at that pace. */
  public static void run(List<String> args, Function<String, Contender> named) throws IOException {
    if (args.size() < 4) {
      throw new IllegalArgumentException("Usage: ROUNDS WARM_UP_TURNS LAPS CONTENDER...");
    }
    measure(
        TopologyJar.originOf(Throughput.class).resolveSibling("sandboxes"),
        new Plan(
            Integer.parseInt(args.get(0)),
            Integer.parseInt(args.get(1)),
            Integer.parseInt(args.get(2)),
            Stream.ofNullable(Integer.getInteger("pace")).toList()),
        args.stream().skip(3).map(named).toList());
  }

  /** Measures each round on a new cluster under a folder, and prints as it goes. */
  public static Results measure(Path folder, Plan plan, List<? extends Contender> contenders)
      throws IOException {
    Throughput throughput = new Throughput(plan);
    for (int round = 0; round < plan.rounds; round++) {
      List<Contender> order = new ArrayList<>(contenders);
      // None always goes first.
      Collections.rotate(order, round);
      try (Sandbox sandbox = new Sandbox(folder, "throughput")) {
        throughput.round(Stage.in(sandbox, order.size()), order);
      }
    }
    return throughput.results;
  }

  private void round(Stage stage, List<Contender> contenders) throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Contender contender : contenders) {
      Run run = Run.start(stage, contender);
      // A mere trial has no warm-up, and may share the machine with work that would starve it.
      if (plan.warmUpTurns > 0) {
        run.favourTheJit();
      }
      runs.add(run);
    }
    if (Boolean.getBoolean(PROFILE)) {
      takeTurns(runs, plan.warmUpTurns);
      for (Run run : runs) {
        run.startProfile();
      }
      measure(runs, FLAT_OUT, 1, plan.laps);
      for (Run run : runs) {
        System.err.println(run.name() + ": profiles in " + run.dumpProfile());
      }
    } else {
      measure(runs, FLAT_OUT, plan.warmUpTurns, plan.laps);
    }
    for (Run run : runs) {
      long bytes = run.liveBytes();
      results.liveBytes.computeIfAbsent(run.name(), any -> new ArrayList<>()).add(bytes);
      System.err.printf(Locale.ROOT, "%s: %.0f MB live%n", run.name(), bytes / 1e6);
    }
    List<Run> paced = runs.stream().filter(Run::keepsPace).toList();
    for (int pace : plan.paces) {
      paced.forEach(run -> run.pace(pace));
      measure(paced, pace, 2, 1);
    }
  }

  private void measure(List<Run> runs, int pace, int warmUpTurns, int laps) throws IOException {
    List<Run.Mark> starts = takeTurns(runs, warmUpTurns);
    for (int lap = 0; lap < laps; lap++) {
      List<Run.Mark> ends = takeTurns(runs, TURNS_IN_A_LAP);
      for (int i = 0; i < runs.size(); i++) {
        Run run = runs.get(i);
        Figures figures = run.figures(starts.get(i), ends.get(i));
        results
            .laps
            .computeIfAbsent(new Point(run.name(), pace), any -> new ArrayList<>())
            .add(figures);
        System.err.println(run.name() + (pace == FLAT_OUT ? "" : " at " + pace) + ": " + figures);
      }
      starts = ends;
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
