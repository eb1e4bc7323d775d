package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Runs the same topology typed and untyped, each on two worker JVMs of its own. The two take turns
 * of one second, so that both meet the same drift in the machine's speed.
 */
public final class Throughput {
  /**
   * How much to measure.
   *
   * @param rounds how often both forms start on new workers
   * @param warmUpTurns each form's turns from its first acks to the start of the measurement
   * @param measuredTurns each form's turns after that
   */
  public record Plan(int rounds, int warmUpTurns, int measuredTurns) {
    /** About 15 minutes in all. On two cores, the JIT is done after some 40 turns. */
    public static final Plan STANDARD = new Plan(5, 45, 20);
  }

  /**
   * One form's figures.
   *
   * @param ackedPerSecond spout tuples whose whole tree was acked
   * @param cpuMicrosPerTuple the CPU time of both worker JVMs, with all their threads, for each
   */
  public record Rate(double ackedPerSecond, double cpuMicrosPerTuple) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT, "%,.0f acked/s, %.2f us CPU each", ackedPerSecond, cpuMicrosPerTuple);
    }
  }

  /**
   * Both forms, over the same stretch of time.
   *
   * @param typed with generated classes
   * @param untyped with {@code Values}, from a jar that lacks Tuplesmith
   */
  public record Round(Rate typed, Rate untyped) {
    /** Above 1 if the typed form acks more tuples a second. */
    public double speedRatio() {
      return typed.ackedPerSecond / untyped.ackedPerSecond;
    }

    /** Above 1 if the typed form takes less CPU for each tuple. */
    public double cpuRatio() {
      return untyped.cpuMicrosPerTuple / typed.cpuMicrosPerTuple;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "typed %s | untyped %s | speed %.2fx, CPU %.2fx",
          typed,
          untyped,
          speedRatio(),
          cpuRatio());
    }
  }

  private static final Duration TURN = Duration.ofSeconds(1);

  private final Plan plan;
  private final Sandbox sandbox;
  private final StormCluster cluster;

  private Throughput(Plan plan, Sandbox sandbox) throws IOException {
    this.plan = plan;
    this.sandbox = sandbox;
    cluster = StormCluster.start(sandbox);
  }

  /** Prints each round. Optional arguments: rounds, turns of warm-up and turns measured. */
  public static void main(String[] args) throws IOException {
    if (args.length != 0 && args.length != 3) {
      throw new IllegalArgumentException("Usage: [ROUNDS WARM_UP_TURNS MEASURED_TURNS]");
    }
    Plan plan =
        args.length == 0
            ? Plan.STANDARD
            : new Plan(
                Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]));
    Path target = TopologyJar.originOf(Throughput.class).resolveSibling("sandboxes");
    measure(target, plan, System.out::println);
  }

  /** Measures on a new cluster under a folder, and hands over each round as it ends. */
  public static List<Round> measure(Path folder, Plan plan, Consumer<Round> progress)
      throws IOException {
    try (Sandbox sandbox = new Sandbox(folder, "throughput")) {
      return new Throughput(plan, sandbox).rounds(progress);
    }
  }

  private List<Round> rounds(Consumer<Round> progress) throws IOException {
    TopologyJar classes = new TopologyJar().addOriginsOf(Throughput.class);
    Path untypedJar = classes.write(sandbox.folder().resolve("untyped.jar"));
    Path typedJar = classes.addTuplesmith().write(sandbox.folder().resolve("typed.jar"));
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < plan.rounds; i++) {
      Run untyped = new Run(sandbox, "untyped-" + i);
      Run typed = new Run(sandbox, "typed-" + i);
      untyped.submit(cluster, untypedJar, UntypedForm.class);
      typed.submit(cluster, typedJar, TypedForm.class);
      // Neither form always goes first.
      measure(i % 2 == 0 ? List.of(untyped, typed) : List.of(typed, untyped));
      Round round = new Round(typed.rate(), untyped.rate());
      cluster.kill(untyped.name(), typed.name());
      rounds.add(round);
      progress.accept(round);
    }
    return rounds;
  }

  private void measure(List<Run> runs) throws IOException {
    for (Run run : runs) {
      run.awaitAcks();
    }
    for (Run run : runs) {
      run.pause();
    }
    takeTurns(runs, plan.warmUpTurns);
    takeTurns(runs, plan.measuredTurns);
    for (Run run : runs) {
      run.resume();
    }
  }

  /** Ends with a turn that marks each run's progress. */
  private static void takeTurns(List<Run> runs, int turns) throws IOException {
    for (int left = Math.max(turns, 1); left > 0; left--) {
      for (Run run : runs) {
        run.resume();
        LockSupport.parkNanos(TURN.toNanos());
        if (left == 1) {
          run.mark();
        }
        run.pause();
      }
    }
  }
}
