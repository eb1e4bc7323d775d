package dev.tuplesmith.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** ZooKeeper, Nimbus and a supervisor, which run until their sandbox is closed. */
public final class StormCluster {
  private static final String ZOOKEEPER =
      "org.apache.storm.shade.org.apache.zookeeper.server.ZooKeeperServerMain";

  private final Sandbox sandbox;
  private final Path home;

  private StormCluster(Sandbox sandbox) {
    this.sandbox = sandbox;
    home = sandbox.folder().resolve("storm");
  }

  /** Starts a cluster with four slots, and returns once it can take a topology. */
  public static StormCluster start(Sandbox sandbox) throws IOException {
    return start(sandbox, 4);
  }

  /** The same, with room for this many workers. */
  public static StormCluster start(Sandbox sandbox, int slots) throws IOException {
    StormCluster cluster = new StormCluster(sandbox);
    cluster.install(slots);
    cluster.startDaemons();
    return cluster;
  }

  /**
   * Runs a jar's main class as {@code storm jar} does, and returns what it printed. The class path
   * holds only that jar and Storm.
   */
  public String submit(Path jar, String mainClass, String... args) throws IOException {
    return sandbox.run("submit", client(jar.toAbsolutePath(), mainClass, args));
  }

  /**
   * Waits as {@link Sandbox#await} does, but fails at once if one of a topology's tasks crashes.
   */
  public void await(String topology, String expectation, BooleanSupplier condition) {
    sandbox.await(
        expectation,
        () -> {
          if (workerLogs(topology).contains("Async loop died")) {
            throw sandbox.failure("A task of " + topology + " crashed before " + expectation);
          }
          return condition.getAsBoolean();
        });
  }

  /** Kills the topologies, and returns once no worker runs. */
  public void kill(String... topologies) throws IOException {
    for (String topology : topologies) {
      nimbus("kill", topology);
    }
    sandbox.await(
        "the workers of " + List.of(topologies) + " have ended", () -> workers().isEmpty());
  }

  /** Begins to move a topology to this many workers, and a component to this many executors. */
  public void rebalance(String topology, int workers, String component, int executors)
      throws IOException {
    nimbus("rebalance", topology, String.valueOf(workers), component, String.valueOf(executors));
  }

  /** The worker JVMs that are running. */
  public List<ProcessHandle> workers() {
    // Each worker leaves an empty file named after its process id.
    File[] folders = home.resolve("local/workers").toFile().listFiles();
    List<File> workers = folders == null ? List.of() : List.of(folders);
    return sandbox.processes().stream()
        .filter(
            process ->
                workers.stream().anyMatch(w -> new File(w, "pids/" + process.pid()).exists()))
        .filter(Sandbox::isRunning)
        .toList();
  }

  /** All that the workers of a topology have logged. */
  public String workerLogs(String topology) {
    return Logs.under(sandbox.logs()).stream()
        .filter(log -> sandbox.logs().relativize(log).toString().contains("/" + topology + "-"))
        .map(Logs::read)
        .collect(Collectors.joining());
  }

  private void install(int slots) throws IOException {
    Path lib = Files.createDirectories(home.resolve("lib"));
    for (String entry : Resources.read("storm.classpath").split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      Files.createSymbolicLink(lib.resolve(jar.getFileName()), jar);
    }
    Files.createSymbolicLink(home.resolve("lib-worker"), lib);
    write("log4j2/worker.xml", Resources.read("worker.xml"));

    int zooKeeperPort = sandbox.freePort();
    List<Integer> ports = new ArrayList<>();
    while (ports.size() < slots) {
      ports.add(sandbox.freePort());
    }
    write(
        "conf/zoo.cfg",
        """
        dataDir=zookeeper
        clientPortAddress=%s
        clientPort=%s
        admin.enableServer=false
        forceSync=no
        """
            .formatted(Sandbox.HOST, zooKeeperPort));
    write(
        "conf/storm.yaml",
        Resources.read("storm.yaml")
            + """
            storm.local.dir: "local"
            storm.zookeeper.port: %s
            nimbus.thrift.port: %s
            supervisor.thrift.port: %s
            supervisor.slots.ports: %s
            """
                .formatted(zooKeeperPort, sandbox.freePort(), sandbox.freePort(), ports));
  }

  private void startDaemons() throws IOException {
    sandbox.start("zookeeper", daemon(ZOOKEEPER, home.resolve("conf/zoo.cfg").toString()));
    sandbox.awaitOutput("zookeeper", "binding to port");
    sandbox.start("nimbus", daemon("org.apache.storm.daemon.nimbus.Nimbus"));
    sandbox.start("supervisor", daemon("org.apache.storm.daemon.supervisor.Supervisor"));
    sandbox.awaitOutput("nimbus", "Starting nimbus server");
    nimbus("ready");
  }

  private void nimbus(String... args) throws IOException {
    Path classes = TopologyJar.originOf(StormCluster.class);
    sandbox.run(args[0], client(classes, "dev.tuplesmith.cluster.NimbusCommand", args));
  }

  private List<String> daemon(String mainClass, String... args) {
    return java(List.of("-cp", classPath(), mainClass), args);
  }

  private List<String> client(Path jar, String mainClass, String... args) {
    String classPath = classPath() + File.pathSeparator + jar;
    return java(List.of("-Dstorm.jar=" + jar, "-cp", classPath, mainClass), args);
  }

  private List<String> java(List<String> options, String... args) {
    List<String> arguments = new ArrayList<>();
    arguments.add("-Dstorm.home=" + home);
    arguments.add("-Dstorm.log.dir=" + sandbox.logs());
    arguments.addAll(options);
    arguments.addAll(List.of(args));
    return sandbox.java(arguments);
  }

  private String classPath() {
    return home.resolve("lib/*") + File.pathSeparator + home.resolve("conf");
  }

  private void write(String name, String text) throws IOException {
    Path file = home.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
