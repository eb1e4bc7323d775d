package tutorial;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.LocalCluster;
import org.apache.storm.shade.org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.storm.shade.org.apache.zookeeper.server.ZooKeeperServer;
import org.apache.storm.testing.TmpPath;

public class RunLocally {
  public static void main(String[] args) throws Exception {
    try (TmpPath data = new TmpPath()) {
      // LocalCluster would start a ZooKeeper that other machines can reach. This one is private.
      var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
      var zooKeeper = ServerCnxnFactory.createFactory(address, 0);
      zooKeeper.startup(new ZooKeeperServer(data.getFile(), data.getFile(), 2000));
      Config storm = new Config();
      storm.put(Config.STORM_LOCAL_HOSTNAME, "127.0.0.1");
      storm.put(Config.STORM_ZOOKEEPER_SERVERS, List.of("127.0.0.1"));
      storm.put(Config.STORM_ZOOKEEPER_PORT, zooKeeper.getLocalPort());

      try (LocalCluster cluster = new LocalCluster.Builder().withDaemonConf(storm).build()) {
        Config conf = new Config();
        cluster.submitTopology("word-count", conf, WordCountTopology.build(conf));
        System.out.println("Running. Press Enter to stop.");
        System.in.read();
      }
      zooKeeper.shutdown();
    }
    // Storm leaves a thread running, and the JVM would wait for it.
    System.exit(0);
  }
}
