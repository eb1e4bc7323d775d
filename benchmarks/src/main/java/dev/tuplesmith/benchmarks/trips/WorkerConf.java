package dev.tuplesmith.benchmarks.trips;

import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.utils.Utils;

/** The configuration of a real worker, which does none of local mode's checks. */
final class WorkerConf {
  private WorkerConf() {}

  static Map<String, Object> registering(List<Class<?>> classes) {
    Map<String, Object> conf = Utils.readDefaultConfig();
    conf.put(Config.STORM_CLUSTER_MODE, "distributed");
    classes.forEach(type -> Config.registerSerialization(conf, type));
    return conf;
  }
}
