package dev.tuplesmith.benchmarks;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.DaemonConfig;
import org.apache.storm.LocalCluster;
import org.apache.storm.daemon.supervisor.Supervisor;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.storm.shade.org.apache.zookeeper.server.ZooKeeperServer;
import org.apache.storm.testing.TmpPath;
import org.apache.storm.topology.TopologyBuilder;

/** Runs one word count test twice, and writes the times that {@link HarnessReport} compares. */
final class WordCountRun {
  static final String ON_CLUSTER = "cluster";

  private static final int LINES = 100;
  private static final String LINE = "to be or not to be";
  private static final Map<String, Long> TOTALS = new ConcurrentHashMap<>();
  private static final Semaphore ACKS = new Semaphore(0);

  @StreamSchema
  record Text(String text) {}

  private static final class Lines extends TypedSpout<Integer> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Integer> spout) {
      SpoutOutlet<Text, Integer> lines = spout.outlet(WordCountRun_TextTuple.SCHEMA.stream());
      Iterator<Integer> ids = IntStream.range(0, LINES).iterator();
      spout.onNext(
          () -> {
            if (ids.hasNext()) {
              lines.emit(new Text(LINE), ids.next());
            }
          });
      spout.onAck(id -> ACKS.release());
    }
  }

  private static final class Split extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Text> words = bolt.outlet(WordCountRun_TextTuple.SCHEMA.stream());
      bolt.on(
          WordCountRun_TextTuple.SCHEMA,
          line -> Stream.of(line.text().split(" ")).map(Text::new).forEach(words::emit));
    }
  }

  private static final class Count extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Map<String, Long> totals = new HashMap<>();
      bolt.on(
          WordCountRun_TextTuple.SCHEMA,
          word -> TOTALS.put(word.text(), totals.merge(word.text(), 1L, Long::sum)));
    }
  }

  private record Millis(double whole, double onceStarted) {}

  private WordCountRun() {}

  /** Takes where to run, and the file for the times. */
  public static void main(String[] args) throws Exception {
    boolean onCluster = args[0].equals(ON_CLUSTER);
    Millis first = onCluster ? onCluster() : inHarness();
    Millis second = onCluster ? onCluster() : inHarness();
    Files.write(
        Path.of(args[1]),
        Stream.of(first.whole, second.whole, second.onceStarted).map(String::valueOf).toList());
  }

  private static StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("lines", new Lines());
    builder.setBolt("split", new Split(), 2).shuffleGrouping("lines");
    builder
        .setBolt("count", new Count(), 2)
        .customGrouping("split", Groupings.byKey(WordCountRun_TextTuple.Keys.TEXT));
    return builder.createTopology();
  }

  private static void awaitTotals() throws InterruptedException {
    if (!ACKS.tryAcquire(LINES, 2, TimeUnit.MINUTES)
        || !TOTALS.equals(
            Map.of("to", 2L * LINES, "be", 2L * LINES, "or", (long) LINES, "not", (long) LINES))) {
      throw new IllegalStateException("The totals are " + TOTALS);
    }
    TOTALS.clear();
  }

  private static Millis inHarness() throws InterruptedException {
    long start = System.nanoTime();
    try (TopologyHarness harness = TopologyHarness.of(topology()).start()) {
      harness.drainSpouts();
      awaitTotals();
    }
    double whole = millisSince(start);
    return new Millis(whole, whole);
  }

  private static Millis onCluster() throws Exception {
    long start = System.nanoTime();
    double onceStarted;
    try (TmpPath data = new TmpPath()) {
      // LocalCluster's own ZooKeeper would listen on every interface.
      ServerCnxnFactory zooKeeper =
          ServerCnxnFactory.createFactory(
              new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      try {
        zooKeeper.startup(new ZooKeeperServer(data.getFile(), data.getFile(), 2000));
        onceStarted = onCluster(zooKeeper.getLocalPort());
      } finally {
        zooKeeper.shutdown();
      }
    }
    return new Millis(millisSince(start), onceStarted);
  }

  /** The cluster is set to notice a topology and to stop a worker sooner than by default. */
  private static double onCluster(int zooKeeperPort) throws Exception {
    String loopback = InetAddress.getLoopbackAddress().getHostAddress();
    Map<String, Object> conf =
        Map.of(
            Config.STORM_LOCAL_HOSTNAME,
            loopback,
            Config.STORM_ZOOKEEPER_SERVERS,
            List.of(loopback),
            Config.STORM_ZOOKEEPER_PORT,
            zooKeeperPort,
            Config.SUPERVISOR_WORKER_SHUTDOWN_SLEEP_SECS,
            1,
            DaemonConfig.SUPERVISOR_MONITOR_FREQUENCY_SECS,
            1,
            DaemonConfig.STORM_DAEMON_METRICS_REPORTER_PLUGINS,
            List.of());
    LocalCluster cluster =
        new LocalCluster.Builder().withSupervisors(0).withDaemonConf(conf).build();
    Supervisor supervisor = cluster.addSupervisor(1);
    try {
      long start = System.nanoTime();
      cluster.submitTopology("word-count", Map.of(), topology());
      awaitTotals();
      return millisSince(start);
    } finally {
      cluster.close();
      // Storm leaves this one running, and the JVM would wait for it.
      supervisor.getHeartbeatExecutor().shutdownNow();
    }
  }

  private static double millisSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e6;
  }
}
