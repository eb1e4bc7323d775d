package dev.tuplesmith.context;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.StreamSchemas;
import dev.tuplesmith.internal.storm.Submission;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;

/**
 * The context that a worker's tuples would have, made with no cluster. As in a worker, it includes
 * Storm's own components and streams, such as the ackers and ticks.
 */
public final class GeneralTopologyContext extends org.apache.storm.task.GeneralTopologyContext {
  /** By source, then stream, then subscriber. */
  private final Map<String, Map<String, Map<String, Grouping>>> targets = new HashMap<>();

  private final StreamSchemas schemas;

  private GeneralTopologyContext(Submission submitted) {
    super(
        submitted.topology,
        submitted.conf,
        submitted.componentOfTask,
        submitted.tasksOfComponent,
        submitted.fieldsOfStream,
        submitted.stormId());
    schemas = new StreamSchemas(submitted.topology);
    for (String subscriber : getComponentIds()) {
      getSources(subscriber).forEach((source, grouping) -> addTarget(source, subscriber, grouping));
    }
  }

  /**
   * The context of a topology, with task ids in Nimbus's order. Neither argument is changed, and
   * the wiring is not validated.
   *
   * @param conf the topology's settings. {@link #getConf} has them on top of Storm's own, with the
   *     Kryo registrations and decorators of all components.
   */
  public static GeneralTopologyContext of(StormTopology topology, Map<String, ?> conf) {
    return new GeneralTopologyContext(new Submission(topology, conf));
  }

  /**
   * The schema that a component declares for a stream. It is empty for an untyped stream, and for a
   * component that cannot be deserialized and asked here.
   *
   * @throws IllegalArgumentException if there is no such component or stream
   */
  public Optional<Schema<?>> getSchema(String componentId, String streamId) {
    if (!getComponentStreams(componentId).contains(streamId)) {
      throw new IllegalArgumentException(
          "Component '%s' has no stream '%s'".formatted(componentId, streamId));
    }
    return Optional.ofNullable(schemas.of(componentId, streamId));
  }

  /** As Storm's, but from an index: it does not look at every component. */
  @Override
  public Map<String, Map<String, Grouping>> getTargets(String componentId) {
    Map<String, Map<String, Grouping>> copy = new HashMap<>();
    targets
        .getOrDefault(componentId, Map.of())
        .forEach((stream, subscribers) -> copy.put(stream, new HashMap<>(subscribers)));
    return copy;
  }

  private void addTarget(GlobalStreamId source, String subscriber, Grouping grouping) {
    targets
        .computeIfAbsent(source.get_componentId(), component -> new HashMap<>())
        .computeIfAbsent(source.get_streamId(), stream -> new HashMap<>())
        .put(subscriber, grouping);
  }
}
