package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.generated.StormTopology;
import org.jspecify.annotations.Nullable;

/** The schemas of a topology's streams. Each component is asked once, when it is first needed. */
public final class StreamSchemas {
  private final StormTopology topology;
  private final Map<String, Map<String, Schema<?>>> byComponent = new ConcurrentHashMap<>();

  public StreamSchemas(StormTopology topology) {
    this.topology = topology;
  }

  /** Null for an untyped stream, and for a component that cannot be asked. */
  public @Nullable Schema<?> of(String component, String streamId) {
    return byComponent
        .computeIfAbsent(component, id -> Declared.ask(topology, id).schemas())
        .get(streamId);
  }
}
