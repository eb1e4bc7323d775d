package dev.tuplesmith.cluster.throughput;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** One contender on its workers, which can be paused. */
final class Run {
  /** Each worker's progress, and for how long all had been paused by then. */
  record Mark(Map<Long, Progress> workers, long nanos, long pausedNanos) {}

  private final Sandbox sandbox;
  private final Contender contender;
  private final Journals journals;
  private final NavigableSet<Long> resumptions = new TreeSet<>();
  private List<Long> workers = List.of();
  private long pausedAt;
  private long pausedNanos;

  Run(Sandbox sandbox, Contender contender, int round) {
    this.sandbox = sandbox;
    this.contender = contender;
    journals =
        new Journals(sandbox.folder().toAbsolutePath().toString(), contender.name() + "-" + round);
  }

  Contender contender() {
    return contender;
  }

  String name() {
    return journals.run();
  }

  /** Returns with its workers paused. */
  void start(StormCluster cluster, Path jar) throws IOException {
    cluster.submit(jar, Submit.class.getName(), contender.name(), name(), journals.folder());
    cluster.await(name(), "both workers ack", () -> progress().size() >= Submit.WORKERS);
    workers = List.copyOf(progress().keySet());
    pause();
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
            progress().values().stream().filter(p -> !stale.contains(p)).count() >= Submit.WORKERS);
    sandbox.await(
        "a sample of this turn is acked",
        () -> progress().values().stream().anyMatch(p -> p.sampleNanos() > resumptions.last()));
    return new Mark(progress(), System.nanoTime(), pausedNanos);
  }

  /** The figures between two marks, without the pauses. */
  Figures figures(Mark start, Mark end) {
    double acked = 0;
    double cpuNanos = 0;
    for (Map.Entry<Long, Progress> worker : start.workers.entrySet()) {
      Progress span = requireNonNull(end.workers.get(worker.getKey())).since(worker.getValue());
      if (end.workers.size() != Submit.WORKERS || span.failed() > 0) {
        throw new IllegalStateException(
            name() + " failed tuples or lost a worker: see " + sandbox.logs());
      }
      double seconds = (span.nanos() - (end.pausedNanos - start.pausedNanos)) / 1e9;
      acked += span.acked() / seconds;
      cpuNanos += span.cpuNanos() / seconds;
    }
    List<Double> millis = latencies(start, end);
    return new Figures(
        acked,
        cpuNanos / acked,
        millis.get(millis.size() / 2),
        millis.get(millis.size() * 99 / 100));
  }

  /** Sorted, without those that span a pause. On Linux, all processes read the same clock. */
  private List<Double> latencies(Mark start, Mark end) {
    List<Double> millis = new ArrayList<>();
    for (int task = 0; task < Submit.WORKERS; task++) {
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

  private void signal(String signal) throws IOException {
    List<String> command = new ArrayList<>(List.of("kill", signal));
    workers.forEach(pid -> command.add(pid.toString()));
    if (new ProcessBuilder(command).start().onExit().join().exitValue() != 0) {
      throw new IllegalStateException(name() + " lost a worker: see " + sandbox.logs());
    }
  }
}
