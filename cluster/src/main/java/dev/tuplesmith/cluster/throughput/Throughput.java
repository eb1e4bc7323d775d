package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs the same topology typed and untyped in turn, each time on two new worker JVMs. */
public final class Throughput {
  /**
   * How much to measure.
   *
   * @param rounds how often each form runs
   * @param warmUp the time from the first acks to the start of the measurement
   * @param measured the length of each measurement
   */
  public record Plan(int rounds, Duration warmUp, Duration measured) {
    /** About 15 minutes in all. Single rounds differ by more than the two forms do. */
    public static final Plan STANDARD = new Plan(9, Duration.ofSeconds(25), Duration.ofSeconds(12));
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
   * Two runs, one after the other.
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

  private final Plan plan;
  private final Sandbox sandbox;
  private final StormCluster cluster;

  private Throughput(Plan plan, Sandbox sandbox) throws IOException {
    this.plan = plan;
    this.sandbox = sandbox;
    cluster = StormCluster.start(sandbox);
  }

  /** Prints each round. Optional arguments: rounds, seconds of warm-up and seconds measured. */
  public static void main(String[] args) throws IOException {
    if (args.length != 0 && args.length != 3) {
      throw new IllegalArgumentException("Usage: [ROUNDS WARM_UP_SECONDS MEASURED_SECONDS]");
    }
    Plan plan =
        args.length == 0
            ? Plan.STANDARD
            : new Plan(
                Integer.parseInt(args[0]),
                Duration.ofSeconds(Long.parseLong(args[1])),
                Duration.ofSeconds(Long.parseLong(args[2])));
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
      // The forms take turns to go first, so that a drift in the machine's speed favours neither.
      Round round;
      if (i % 2 == 0) {
        Rate untyped = run("untyped-" + i, untypedJar, UntypedForm.class);
        round = new Round(run("typed-" + i, typedJar, TypedForm.class), untyped);
      } else {
        Rate typed = run("typed-" + i, typedJar, TypedForm.class);
        round = new Round(typed, run("untyped-" + i, untypedJar, UntypedForm.class));
      }
      rounds.add(round);
      progress.accept(round);
    }
    return rounds;
  }

  private Rate run(String name, Path jar, Class<? extends Form> form) throws IOException {
    Journal journal = Journal.in(sandbox.folder(), name);
    cluster.submit(jar, form.getName(), name, journal.file());
    sandbox.await("both workers ack", () -> Progress.latest(journal).size() >= AdTopology.WORKERS);
    Map<Long, Progress> start = after(plan.warmUp, journal);
    Map<Long, Progress> end = after(plan.measured, journal);
    cluster.kill(name);

    double acked = 0;
    double cpuNanos = 0;
    for (Map.Entry<Long, Progress> worker : start.entrySet()) {
      Progress span = Objects.requireNonNull(end.get(worker.getKey())).since(worker.getValue());
      if (end.size() != AdTopology.WORKERS || span.failed() > 0) {
        throw new IllegalStateException(
            name + " failed tuples or lost a worker: see " + sandbox.logs());
      }
      acked += span.perSecond(span.acked());
      cpuNanos += span.perSecond(span.cpuNanos());
    }
    return new Rate(acked, cpuNanos / acked / 1000);
  }

  /** Waits on for fresh reports, so that a stall at the end counts as time. */
  private Map<Long, Progress> after(Duration time, Journal journal) throws IOException {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("The measurement was interrupted", e);
    }
    Collection<Progress> stale = Progress.latest(journal).values();
    sandbox.await(
        "both workers report acks",
        () ->
            Progress.latest(journal).values().stream().filter(p -> !stale.contains(p)).count()
                >= AdTopology.WORKERS);
    return Progress.latest(journal);
  }
}
