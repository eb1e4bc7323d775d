package dev.tuplesmith.cluster;

import org.apache.storm.Config;

/** What the tests' topologies share. */
public final class Topologies {
  private Topologies() {}

  /** For workers that start quickly, and that a loaded machine does not make replay tuples. */
  public static Config config(int workers) {
    Config conf = new Config();
    conf.setNumWorkers(workers);
    conf.setMessageTimeoutSecs(120);
    conf.put(Config.TOPOLOGY_WORKER_CHILDOPTS, "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    return conf;
  }
}
