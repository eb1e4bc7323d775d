package dev.tuplesmith.internal.graph;

import dev.tuplesmith.Schema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ObjectReader;
import org.jspecify.annotations.Nullable;

/** A topology's components and subscriptions, each looked at once and kept in a fixed order. */
public final class Wiring {
  private final StormTopology topology;
  private final GeneralTopologyContext context;
  private final Map<Place, Schema<?>> given = new HashMap<>();
  private final Set<String> existing;
  private final SortedMap<String, Component> components = new TreeMap<>();
  private final Map<String, List<Subscription>> inputs = new HashMap<>();
  private final Map<Place, List<Subscription>> subscribers = new HashMap<>();
  private final List<Dangling> dangling = new ArrayList<>();

  /** A subscription to a component or a stream that does not exist. */
  public record Dangling(String bolt, String source, String stream) {
    public Place place() {
      return new Place(bolt, source, stream, null);
    }
  }

  /** Takes a topology that is not batched. */
  public Wiring(StormTopology topology, Map<String, ?> conf) {
    this(topology, conf, List.of());
  }

  /** The same, with the schemas that its wiring gave to streams. The first for a stream holds. */
  public Wiring(StormTopology topology, Map<String, ?> conf, List<GivenSchema> schemas) {
    this.topology = topology;
    schemas.forEach(
        it ->
            given.putIfAbsent(
                Place.output(it.component(), it.stream().id()), it.stream().schema()));
    context = GeneralTopologyContext.of(topology, conf);
    existing = context.getComponentIds();
    topology
        .get_spouts()
        .forEach((id, it) -> add(Component.ask(id, it.get_spout_object(), it.get_common())));
    topology
        .get_bolts()
        .forEach((id, it) -> add(Component.ask(id, it.get_bolt_object(), it.get_common())));
    new TreeMap<>(topology.get_bolts()).forEach((id, bolt) -> subscribe(id, bolt.get_common()));
  }

  private void add(Component component) {
    components.put(component.id(), component);
  }

  private void subscribe(String bolt, ComponentCommon common) {
    new TreeMap<>(common.get_inputs()).forEach((id, grouping) -> subscribe(bolt, id, grouping));
  }

  private void subscribe(String bolt, GlobalStreamId id, Grouping grouping) {
    String source = id.get_componentId();
    String stream = id.get_streamId();
    StreamInfo declared =
        exists(source) ? context.getComponentCommon(source).get_streams().get(stream) : null;
    if (declared == null) {
      dangling.add(new Dangling(bolt, source, stream));
      return;
    }
    Component from = components.get(source);
    Schema<?> schema = from == null ? null : from.schemas().get(stream);
    Subscription input =
        new Subscription(
            bolt,
            source,
            stream,
            context.getComponentOutputFields(id),
            declared.is_direct(),
            schema,
            schema == null ? given.get(Place.output(source, stream)) : null,
            Partitioning.of(grouping));
    inputs.computeIfAbsent(bolt, key -> new ArrayList<>()).add(input);
    subscribers.computeIfAbsent(Place.output(source, stream), key -> new ArrayList<>()).add(input);
  }

  /** As it was submitted. */
  public StormTopology topology() {
    return topology;
  }

  /** As a worker would have it. */
  public Map<String, Object> conf() {
    return context.getConf();
  }

  /** As one of the component's tasks would have it. */
  public Map<String, Object> confOf(Component component) {
    return Tasks.confOf(context, component.id());
  }

  /** The context that the component's first task would be prepared with. Null if it has none. */
  public @Nullable TopologyContext contextOf(Component component) {
    List<Integer> tasks = context.getComponentTasks(component.id());
    return tasks.isEmpty()
        ? null
        : Tasks.contextOf(context, tasks.get(0), new AtomicBoolean(), ForkJoinPool.commonPool());
  }

  public int taskCountOf(Component component) {
    return context.getComponentTasks(component.id()).size();
  }

  public boolean getsTicks(Component bolt) {
    return confOf(bolt).get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS) != null;
  }

  public boolean hasSeveralWorkers() {
    return ObjectReader.getInt(conf().get(Config.TOPOLOGY_WORKERS), 1) > 1;
  }

  /** Whether there is such a component, be it one that Nimbus adds. */
  public boolean exists(String id) {
    return existing.contains(id);
  }

  /** The ids of {@link #components}. */
  public Set<String> ids() {
    return Collections.unmodifiableSet(components.keySet());
  }

  /** Those that were submitted. */
  public Collection<Component> components() {
    return components.values();
  }

  public @Nullable Component component(String id) {
    return components.get(id);
  }

  public List<Subscription> inputsOf(Component bolt) {
    return inputs.getOrDefault(bolt.id(), List.of());
  }

  public List<Subscription> subscribersOf(String source, String stream) {
    return subscribers.getOrDefault(Place.output(source, stream), List.of());
  }

  public List<Dangling> dangling() {
    return dangling;
  }
}
