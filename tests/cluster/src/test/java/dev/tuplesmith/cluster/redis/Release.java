package dev.tuplesmith.cluster.redis;

import java.io.Serializable;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

/** What differs between the releases of {@link WindowTopology}, which are in src/test/builds. */
public interface Release extends Serializable {
  default void configure(Config conf) {}

  void declare(OutputFieldsDeclarer declarer);

  /** The reading with this number. */
  List<Object> values(int id);

  /** Every field of a tuple in the window. */
  String describe(Tuple tuple);
}
