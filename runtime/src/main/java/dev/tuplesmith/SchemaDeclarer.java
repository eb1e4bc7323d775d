package dev.tuplesmith;

import org.apache.storm.topology.OutputFieldsDeclarer;
import org.jspecify.annotations.Nullable;

/**
 * A declarer that also learns schemas. Storm's topology holds only field names, so the topology
 * check passes one of these to each component's {@code declareOutputFields}.
 */
public interface SchemaDeclarer extends OutputFieldsDeclarer {
  /** Called by {@link TypedStream#declare}, after it has declared the stream's fields. */
  void declares(TypedStream<?> stream);

  /** Called by {@code reads}. A null component or stream means any. */
  void reads(Schema<?> schema, @Nullable String component, @Nullable String streamId);
}
