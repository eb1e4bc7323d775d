package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One form of the topology on its workers, which can be paused. */
final class Run {
  /** Each worker's progress, and for how long all had been paused by then. */
  private record Mark(Map<Long, Progress> workers, long pausedNanos) {}

  private final Sandbox sandbox;
  private final String name;
  private final Journal journal;
  private final List<Mark> marks = new ArrayList<>();
  private List<Long> workers = List.of();
  private long pausedAt;
  private long pausedNanos;

  Run(Sandbox sandbox, String name) {
    this.sandbox = sandbox;
    this.name = name;
    journal = Journal.in(sandbox.folder(), name);
  }

  String name() {
    return name;
  }

  void submit(StormCluster cluster, Path jar, Class<? extends Form> form) throws IOException {
    cluster.submit(jar, form.getName(), name, journal.file());
  }

  void awaitAcks() {
    sandbox.await("both workers ack", () -> Progress.latest(journal).size() >= AdTopology.WORKERS);
    workers = List.copyOf(Progress.latest(journal).keySet());
  }

  void pause() throws IOException {
    signal("-STOP");
    pausedAt = System.nanoTime();
  }

  void resume() throws IOException {
    signal("-CONT");
    pausedNanos += System.nanoTime() - pausedAt;
  }

  /** Waits for fresh reports, so that a stall counts as time. */
  void mark() {
    List<Progress> stale = List.copyOf(Progress.latest(journal).values());
    sandbox.await(
        "both workers report acks",
        () ->
            Progress.latest(journal).values().stream().filter(p -> !stale.contains(p)).count()
                >= AdTopology.WORKERS);
    marks.add(new Mark(Progress.latest(journal), pausedNanos));
  }

  /** The figures between the first two marks, without the pauses. */
  Throughput.Rate rate() {
    Mark start = marks.get(0);
    Mark end = marks.get(1);
    double acked = 0;
    double cpuNanos = 0;
    for (Map.Entry<Long, Progress> worker : start.workers.entrySet()) {
      Progress span =
          Objects.requireNonNull(end.workers.get(worker.getKey())).since(worker.getValue());
      if (end.workers.size() != AdTopology.WORKERS || span.failed() > 0) {
        throw new IllegalStateException(
            name + " failed tuples or lost a worker: see " + sandbox.logs());
      }
      double seconds = (span.nanos() - (end.pausedNanos - start.pausedNanos)) / 1e9;
      acked += span.acked() / seconds;
      cpuNanos += span.cpuNanos() / seconds;
    }
    return new Throughput.Rate(acked, cpuNanos / acked / 1000);
  }

  private void signal(String signal) throws IOException {
    List<String> command = new ArrayList<>(List.of("kill", signal));
    workers.forEach(pid -> command.add(pid.toString()));
    if (new ProcessBuilder(command).start().onExit().join().exitValue() != 0) {
      throw new IllegalStateException(name + " lost a worker: see " + sandbox.logs());
    }
  }
}
