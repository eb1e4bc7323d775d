package dev.tuplesmith.internal.declaration;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaDeclarer;
import dev.tuplesmith.TypedStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.Thrift;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsGetter;
import org.jspecify.annotations.Nullable;

/** Asks a copy of a component for the schemas of its streams, which Storm's topology lacks. */
public final class DeclaredSchemas extends OutputFieldsGetter implements SchemaDeclarer {
  private final Map<String, Schema<?>> byStream = new HashMap<>();

  private DeclaredSchemas() {}

  /** By stream id; empty if the component cannot be asked. The topology check tells why. */
  public static Map<String, Schema<?>> of(StormTopology topology, String id) {
    DeclaredSchemas declared = new DeclaredSchemas();
    try {
      if (Thrift.deserializeComponentObject(objectOf(topology, id)) instanceof IComponent copy) {
        copy.declareOutputFields(declared);
      }
      return declared.byStream;
    } catch (RuntimeException | LinkageError cannotBeAsked) {
      return Map.of();
    }
  }

  private static ComponentObject objectOf(StormTopology topology, String id) {
    Bolt bolt = topology.get_bolts().get(id);
    return bolt != null
        ? bolt.get_bolt_object()
        : Objects.requireNonNull(topology.get_spouts().get(id)).get_spout_object();
  }

  @Override
  public void declares(TypedStream<?> stream) {
    byStream.put(stream.id(), stream.schema());
  }

  @Override
  public void reads(Schema<?> schema, @Nullable String component, @Nullable String streamId) {}
}
