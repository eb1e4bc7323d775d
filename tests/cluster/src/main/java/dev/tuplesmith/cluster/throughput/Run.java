package dev.tuplesmith.cluster.throughput;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One contender on its workers, which can be paused. */
final class Run {
  /** Each worker's progress, and for how long all had been paused by then. */
  record Mark(Map<Long, Progress> workers, long nanos, long pausedNanos) {}

  private static final Pattern HISTOGRAM_TOTAL = Pattern.compile("(?m)^Total +\\d+ +(\\d+)$");

  private final Sandbox sandbox;
  private final Contender contender;
  private final Journals journals;
  private final NavigableSet<Long> resumptions = new TreeSet<>();
  private List<Long> workers = List.of();
  private long pausedAt;
  private long pausedNanos;

  private Run(Sandbox sandbox, Contender contender) {
    this.sandbox = sandbox;
    this.contender = contender;
    journals = new Journals(sandbox.folder().toAbsolutePath().toString(), contender.name());
  }

  /** Returns with its workers paused. */
  static Run start(Stage stage, Contender contender) throws IOException {
    Run run = new Run(stage.sandbox(), contender);
    contender.start(stage, run.journals);
    stage
        .storm()
        .await(run.name(), "both workers ack", () -> run.progress().size() >= Contender.WORKERS);
    run.workers = List.copyOf(run.progress().keySet());
    run.pause();
    return run;
  }

  String name() {
    return contender.name();
  }

  boolean keepsPace() {
    return contender.keepsPace();
  }

  void pace(int valuesPerSecond) {
    journals.pace().write(valuesPerSecond);
  }

  void pause() throws IOException {
    signal("-STOP");
    pausedAt = System.nanoTime();
  }

  void resume() throws IOException {
    resumptions.add(System.nanoTime());
    signal("-CONT");
    pausedNanos += System.nanoTime() - pausedAt;
  }

  /** Waits for fresh reports, so that a stall counts as time, and for one whole latency. */
  Mark mark() {
    List<Progress> stale = List.copyOf(progress().values());
    sandbox.await(
        "both workers report acks",
        () ->
            progress().values().stream().filter(p -> !stale.contains(p)).count()
                >= Contender.WORKERS);
    sandbox.await(
        "a sample of this turn is acked",
        () -> progress().values().stream().anyMatch(p -> p.sampleNanos() > resumptions.last()));
    return new Mark(progress(), System.nanoTime(), pausedNanos);
  }

  /** The figures between two marks, without the pauses. */
  Figures figures(Mark start, Mark end) {
    double acked = 0;
    double failed = 0;
    double cpuNanos = 0;
    for (Map.Entry<Long, Progress> worker : start.workers.entrySet()) {
      Progress span = requireNonNull(end.workers.get(worker.getKey())).since(worker.getValue());
      if (end.workers.size() != Contender.WORKERS
          || (span.failed() > 0 && contender.job().trouble() != Job.Trouble.FAILING)) {
        throw new IllegalStateException(
            name() + " failed tuples or lost a worker: see " + sandbox.logs());
      }
      double seconds = (span.nanos() - (end.pausedNanos - start.pausedNanos)) / 1e9;
      acked += span.acked() / seconds;
      failed += span.failed() / seconds;
      cpuNanos += span.cpuNanos() / seconds;
    }
    List<Double> millis = latencies(start, end);
    return new Figures(
        acked, failed, cpuNanos / acked, percentile(millis, 50), percentile(millis, 99));
  }

  /** What a full collection leaves in the heaps of both workers, while they are at work. */
  long liveBytes() throws IOException {
    long bytes = 0;
    for (String histogram : jcmd(pid -> "GC.class_histogram")) {
      Matcher total = HISTOGRAM_TOTAL.matcher(histogram);
      if (!total.find()) {
        throw new IllegalStateException(name() + " gave no histogram of its heap: " + histogram);
      }
      bytes += Long.parseLong(total.group(1));
    }
    return bytes;
  }

  void startProfile() throws IOException {
    jcmd(pid -> "JFR.start settings=profile");
  }

  /** Writes a file for each worker. */
  List<Path> dumpProfile() throws IOException {
    LongFunction<Path> file = pid -> sandbox.folder().resolve(name() + "-" + pid + ".jfr");
    jcmd(pid -> "JFR.dump filename=" + file.apply(pid));
    return workers.stream().map(file::apply).toList();
  }

  /** What each worker answers. They have to run for that. */
  private List<String> jcmd(LongFunction<String> command) throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    List<String> answers = new ArrayList<>();
    resume();
    for (long pid : workers) {
      answers.add(sandbox.run("jcmd", List.of(jcmd, Long.toString(pid), command.apply(pid))));
    }
    pause();
    return answers;
  }

  private static double percentile(List<Double> sorted, int percent) {
    return sorted.isEmpty() ? Double.NaN : sorted.get(sorted.size() * percent / 100);
  }

  /** Sorted, without those that span a pause. On Linux, all processes read the same clock. */
  private List<Double> latencies(Mark start, Mark end) {
    List<Double> millis = new ArrayList<>();
    for (int task = 0; task < Contender.WORKERS; task++) {
      for (Journal.Entry entry : journals.latencies(task).read()) {
        for (int i = 0; i < entry.cells().size(); i += 2) {
          long emitted = entry.number(i);
          long acked = entry.number(i + 1);
          if (emitted > start.nanos
              && acked < end.nanos
              && resumptions.subSet(emitted, acked).isEmpty()) {
            millis.add((acked - emitted) / 1e6);
          }
        }
      }
    }
    Collections.sort(millis);
    return millis;
  }

  private Map<Long, Progress> progress() {
    return Progress.latest(journals.progress());
  }

  /**
   * Lowers the priority of all threads but the JIT's. As one of a hundred busy threads on two
   * cores, the JIT would still be at work minutes later. New threads inherit the low priority.
   */
  void favourTheJit() throws IOException {
    List<String> command = new ArrayList<>(List.of("renice", "19", "-p"));
    for (long pid : workers) {
      try (Stream<Path> threads = Files.list(Path.of("/proc", Long.toString(pid), "task"))) {
        for (Path thread : threads.toList()) {
          if (!Files.readString(thread.resolve("comm")).contains("CompilerThre")) {
            command.add(thread.getFileName().toString());
          }
        }
      }
    }
    execute(command);
  }

  private void signal(String signal) throws IOException {
    List<String> command = new ArrayList<>(List.of("kill", signal));
    workers.forEach(pid -> command.add(pid.toString()));
    execute(command);
  }

  private void execute(List<String> command) throws IOException {
    Process process = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
    if (process.onExit().join().exitValue() != 0) {
      throw new IllegalStateException(name() + " lost a worker: see " + sandbox.logs());
    }
  }
}
