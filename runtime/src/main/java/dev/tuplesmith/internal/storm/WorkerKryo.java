package dev.tuplesmith.internal.storm;

import com.esotericsoftware.kryo.Kryo;
import java.util.HashMap;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.serialization.SerializationFactory;

/** The Kryo that a worker would build. Pinned by {@code StormInsidesTest}. */
public final class WorkerKryo {
  private WorkerKryo() {}

  public static Kryo of(Map<String, Object> topologyConf) {
    Map<String, Object> conf = new HashMap<>(topologyConf);
    // StormSubmitter makes this secret, and the encrypting serializer may take it as its key.
    conf.putIfAbsent(Config.STORM_ZOOKEEPER_TOPOLOGY_AUTH_PAYLOAD, "not:made:yet");
    Kryo kryo = SerializationFactory.getKryo(conf);
    if (TupleValuesSerializer.isInstalled(kryo)) {
      TupleValuesSerializer.registerLast(kryo);
    }
    return kryo;
  }
}
