package dev.tuplesmith.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Processes that share a folder and a private loopback network, and cannot outlive this JVM. The
 * JVM itself stays outside that network, and learns what happens there from files.
 */
public final class Sandbox implements Closeable {
  /** The address of every server. */
  public static final String HOST = "127.0.0.1";

  private static final String LOGGING = "console.xml";
  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final Duration POLL = Duration.ofMillis(200);

  private final Path folder;
  private final Path logs;
  private final List<String> launcher = new ArrayList<>();
  private final List<Process> started = new ArrayList<>();
  private final Map<String, Process> servers = new LinkedHashMap<>();
  private final Set<Integer> ports = new HashSet<>();

  /** Opens a sandbox in a new folder under this one, which stays behind for its logs. */
  public Sandbox(Path parent, String name) throws IOException {
    folder =
        Files.createTempDirectory(Files.createDirectories(parent.toAbsolutePath()), name + "-");
    logs = Files.createDirectory(folder.resolve("logs"));
    Files.writeString(folder.resolve(LOGGING), Resources.read(LOGGING));
    launcher.addAll(List.of("bash", "-c", Resources.read("tether.sh"), "tether"));
    if (Network.isWanted()) {
      Network network = Network.create();
      started.add(network.holder());
      launcher.addAll(network.entry());
    }
  }

  /** Whether a process has yet to end. One that only waits for its parent to notice has ended. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  /** The working folder of every process. */
  public Path folder() {
    return folder;
  }

  /** The folder whose {@code .log} files a failure quotes. */
  public Path logs() {
    return logs;
  }

  /** A port that is free on the host's network too, and that no earlier call has returned. */
  public int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return ports.add(socket.getLocalPort()) ? socket.getLocalPort() : freePort();
    }
  }

  /** The command for a JVM of this one's JDK, which starts quickly and logs to its output. */
  public List<String> java(List<String> arguments) {
    return java(List.of("-Xmx512m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), arguments);
  }

  /** The same with other options for its heap and JIT. */
  public List<String> java(List<String> options, List<String> arguments) {
    List<String> jvm =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.io.tmpdir=" + folder,
            "-Dlog4j.configurationFile=" + folder.resolve(LOGGING));
    return Stream.of(jvm, options, arguments).flatMap(List::stream).toList();
  }

  /** Starts a server. If it ends before the sandbox is closed, every wait fails. */
  public void start(String name, List<String> command) throws IOException {
    servers.put(name, launch(name, command));
  }

  /** Runs a command to its end, which must be a success, and returns what it printed. */
  public String run(String name, List<String> command) throws IOException {
    String unique = name + "-" + started.size();
    Process process = launch(unique, command);
    await(name + " ends", () -> !process.isAlive());
    if (process.exitValue() != 0) {
      throw failure(unique + " ended with status " + process.exitValue());
    }
    return Logs.read(logOf(unique));
  }

  /** Waits until a server has printed some text. */
  public void awaitOutput(String server, String text) {
    await(server + " prints '" + text + "'", () -> Logs.read(logOf(server)).contains(text));
  }

  /**
   * Waits for a condition, long enough for a slow and loaded machine.
   *
   * @throws IllegalStateException with the end of every log, if time runs out or a server ends
   */
  public void await(String expectation, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      servers.forEach(
          (name, server) -> {
            if (!server.isAlive()) {
              throw failure(name + " ended with status " + server.exitValue());
            }
          });
      if (System.nanoTime() - start > PATIENCE.toNanos()
          || Thread.currentThread().isInterrupted()) {
        throw failure("Gave up waiting until " + expectation);
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Every process that runs here, with those that they have started. */
  public List<ProcessHandle> processes() {
    return started.stream()
        .filter(Process::isAlive)
        .flatMap(process -> Stream.concat(Stream.of(process.toHandle()), process.descendants()))
        .toList();
  }

  /** Kills every process, and returns once they are gone. */
  @Override
  public void close() throws IOException {
    List<ProcessHandle> doomed = processes();
    servers.clear();
    for (Process process : started) {
      process.getOutputStream().close();
    }
    await("every process has ended", () -> doomed.stream().noneMatch(Sandbox::isRunning));
  }

  private Process launch(String name, List<String> command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(launcher.stream(), command.stream()).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(logOf(name).toFile());
    // The supervisor finds the workers' configuration and JDK through the environment.
    builder.environment().keySet().removeIf(variable -> variable.startsWith("STORM_"));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = builder.start();
    started.add(process);
    return process;
  }

  private Path logOf(String name) {
    return logs.resolve(name + ".log");
  }

  IllegalStateException failure(String problem) {
    return new IllegalStateException(problem + "." + Logs.tails(logs));
  }
}
