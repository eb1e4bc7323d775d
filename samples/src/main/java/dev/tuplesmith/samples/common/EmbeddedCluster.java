package dev.tuplesmith.samples.common;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.DaemonConfig;
import org.apache.storm.LocalCluster;
import org.apache.storm.daemon.supervisor.Supervisor;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.storm.shade.org.apache.zookeeper.server.ZooKeeperServer;
import org.apache.storm.testing.TmpPath;

/** Storm's {@code LocalCluster}, on loopback alone and leaving no thread or file behind. */
public final class EmbeddedCluster {
  private static final String LOOPBACK = InetAddress.getLoopbackAddress().getHostAddress();

  private EmbeddedCluster() {}

  /** Runs a topology until it has written its summary, then shuts the cluster down. */
  public static void run(StormTopology topology, Config conf, ResultFolder results)
      throws Exception {
    results.prepare();
    try (TmpPath data = new TmpPath()) {
      // LocalCluster's own ZooKeeper would listen on every interface.
      InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
      ServerCnxnFactory zooKeeper = ServerCnxnFactory.createFactory(address, 0);
      try {
        zooKeeper.startup(new ZooKeeperServer(data.getFile(), data.getFile(), 2000));
        run(topology, conf, results, zooKeeper.getLocalPort());
      } finally {
        zooKeeper.shutdown();
      }
    }
  }

  private static void run(
      StormTopology topology, Config conf, ResultFolder results, int zooKeeperPort)
      throws Exception {
    LocalCluster cluster =
        new LocalCluster.Builder()
            .withSupervisors(0)
            .withDaemonConf(Config.STORM_LOCAL_HOSTNAME, LOOPBACK)
            .withDaemonConf(Config.STORM_ZOOKEEPER_SERVERS, List.of(LOOPBACK))
            .withDaemonConf(Config.STORM_ZOOKEEPER_PORT, zooKeeperPort)
            .withDaemonConf(Config.SUPERVISOR_WORKER_SHUTDOWN_SLEEP_SECS, 1)
            .withDaemonConf(DaemonConfig.STORM_DAEMON_METRICS_REPORTER_PLUGINS, List.of())
            // Closing a worker during this check ends the JVM, and local mode does not need it.
            .withDaemonConf(
                Config.TOPOLOGY_BACKPRESSURE_CHECK_MILLIS, Duration.ofDays(1).toMillis())
            .build();
    Supervisor supervisor = cluster.addSupervisor(2);
    try {
      cluster.submitTopology("sample", conf, topology);
      while (!results.isFinished()) {
        Thread.sleep(50);
      }
    } finally {
      cluster.close();
      // Storm leaves this one running, and the JVM would wait for it.
      supervisor.getHeartbeatExecutor().shutdownNow();
    }
  }
}
