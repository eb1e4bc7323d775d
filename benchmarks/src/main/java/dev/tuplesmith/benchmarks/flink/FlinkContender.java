package dev.tuplesmith.benchmarks.flink;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.throughput.Contender;
import dev.tuplesmith.cluster.throughput.Job;
import dev.tuplesmith.cluster.throughput.Journals;
import dev.tuplesmith.cluster.throughput.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.runtime.entrypoint.StandaloneSessionClusterEntrypoint;
import org.apache.flink.runtime.taskexecutor.TaskManagerRunner;

/** A job on a Flink cluster of its own: a job manager, and two task managers as its workers. */
public record FlinkContender(String name, Job job) implements Contender {
  /** What follows the job in its name, as in {@code ads-flink}. */
  public static final String SUFFIX = "-flink";

  private static final String SETTINGS =
      """
      jobmanager.rpc.address: %1$s
      jobmanager.bind-host: %1$s
      jobmanager.rpc.port: %2$s
      rest.address: %1$s
      rest.bind-address: %1$s
      rest.port: %3$s
      taskmanager.host: %1$s
      taskmanager.bind-host: %1$s
      taskmanager.numberOfTaskSlots: %4$s
      taskmanager.load-balance.mode: TASKS

      # What Flink's start scripts would work out. The network's buffers come on top of the heap.
      taskmanager.cpu.cores: 2
      taskmanager.memory.framework.heap.size: 128m
      taskmanager.memory.task.heap.size: 640m
      taskmanager.memory.framework.off-heap.size: 128m
      taskmanager.memory.task.off-heap.size: 0m
      taskmanager.memory.managed.size: 0m
      taskmanager.memory.network.min: 512m
      taskmanager.memory.network.max: 512m
      taskmanager.memory.jvm-metaspace.size: 256m
      taskmanager.memory.jvm-overhead.min: 192m
      taskmanager.memory.jvm-overhead.max: 192m

      # A worker that waits for its turn is not dead, and a job that fails is not to go unnoticed.
      heartbeat.timeout: 10 min
      pekko.ask.timeout: 10 min
      restart-strategy.type: none

      execution.target: remote
      execution.checkpointing.mode: AT_LEAST_ONCE
      execution.checkpointing.interval: 10 s
      pipeline.object-reuse: true
      pipeline.generic-types: false
      """;

  /** Reads a name. */
  public static FlinkContender named(String name) {
    Job job = Job.named(name.substring(0, name.length() - SUFFIX.length()));
    if (job.kind() == Job.Kind.WORDS || job.trouble() != Job.Trouble.NONE) {
      throw new IllegalArgumentException("Flink runs only ads and wideN, not " + name);
    }
    return new FlinkContender(name, job);
  }

  @Override
  public boolean keepsPace() {
    return false;
  }

  @Override
  public void start(Stage stage, Journals journals) throws IOException {
    Sandbox sandbox = stage.sandbox();
    String folder = Files.createDirectory(sandbox.folder().resolve(name)).toString();
    int slots = (job.tasks() + 1) / WORKERS;
    Files.writeString(
        Path.of(folder, "config.yaml"),
        SETTINGS.formatted(Sandbox.HOST, sandbox.freePort(), sandbox.freePort(), slots));
    String classPath = System.getProperty("java.class.path");
    String manager = StandaloneSessionClusterEntrypoint.class.getName();
    sandbox.start(name, sandbox.java(List.of("-cp", classPath, manager, "-c", folder)));
    sandbox.awaitOutput(name, "Starting the slot manager");
    for (int worker = 0; worker < WORKERS; worker++) {
      sandbox.start(
          name + "-" + worker,
          sandbox.java(
              List.of(HEAP),
              List.of("-cp", classPath, TaskManagerRunner.class.getName(), "-c", folder)));
    }
    sandbox.run(
        "submit",
        sandbox.java(
            List.of("-cp", classPath, FlinkJobs.class.getName(), name, folder, journals.folder())));
  }
}
