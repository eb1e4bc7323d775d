package dev.tuplesmith.internal.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.component.Wrapping;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Stands in a submitted topology in the place of a spout or a bolt. It keeps that as the bytes that
 * were submitted, so that the topology can be restored exactly.
 */
public abstract class Wrapper implements Wrapping, IComponent, ICredentialsListener, Serializable {
  private static final long serialVersionUID = 1;
  private static final Logger LOG = LoggerFactory.getLogger(Wrapper.class);

  /** Where Java's serialization puts the name of the outermost object's class. */
  private static final int CLASS_NAME_AT = 8;

  final Plan plan;
  private final byte[] original;
  private final @Nullable String originalConf;
  private transient @Nullable Object component;

  Wrapper(Plan plan, byte[] original, @Nullable String originalConf) {
    this.plan = plan;
    this.original = original;
    this.originalConf = originalConf;
  }

  /** Whether the component is a wrapper, with nothing else around it. */
  static boolean standsAt(StormTopology topology, String id) {
    ComponentObject object = objectOf(topology, id);
    if (object == null || !object.is_set_serialized_java()) {
      return false;
    }
    ByteBuffer bytes = object.buffer_for_serialized_java();
    String start = ISO_8859_1.decode(bytes.limit(Math.min(bytes.limit(), 100))).toString();
    return Stream.of(BatchingBolt.class, BatchingSpout.class)
        .anyMatch(type -> start.startsWith(type.getName(), CLASS_NAME_AT));
  }

  /** Null unless batching has wrapped this component. */
  private static @Nullable Wrapper of(StormTopology topology, String id) {
    return standsAt(topology, id)
        ? Utils.javaDeserialize(
            requireNonNull(objectOf(topology, id)).get_serialized_java(), Wrapper.class)
        : null;
  }

  /** Empty unless the topology is batched. */
  public static Optional<Plan> planOf(StormTopology topology) {
    return ThriftTopologyUtils.getComponentIds(topology).stream()
        .flatMap(id -> Stream.ofNullable(of(topology, id)))
        .findFirst()
        .map(wrapper -> wrapper.plan);
  }

  public static @Nullable ComponentObject objectOf(StormTopology topology, String id) {
    Bolt bolt = topology.get_bolts().get(id);
    SpoutSpec spout = topology.get_spouts().get(id);
    return bolt != null ? bolt.get_bolt_object() : spout != null ? spout.get_spout_object() : null;
  }

  /** The topology as it was before it was batched, which is this one if it was not. */
  public static StormTopology unwrap(StormTopology topology) {
    StormTopology restored = null;
    for (String id : ThriftTopologyUtils.getComponentIds(topology)) {
      Wrapper wrapper = of(topology, id);
      if (wrapper != null) {
        restored = restored == null ? topology.deepCopy() : restored;
        requireNonNull(objectOf(restored, id)).set_serialized_java(wrapper.original);
        Utils.getComponentCommon(restored, id).set_json_conf(wrapper.originalConf);
      }
    }
    return restored == null ? topology : restored;
  }

  /** If not, the component gets Storm's own collector. */
  static boolean takesPart(TopologyContext context) {
    String id = context.getThisComponentId();
    Optional<String> obstacle =
        new Roster(context.getRawTopology(), context.getConf()).obstacleFor(id);
    obstacle.ifPresent(why -> LOG.warn("'{}' runs without batches: {}.", id, why));
    return obstacle.isEmpty();
  }

  @Override
  public byte[] wrapped() {
    return original.clone();
  }

  final Object component() {
    if (component == null) {
      component = Utils.javaDeserialize(original, Object.class);
    }
    return component;
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    ((IComponent) component()).declareOutputFields(declarer);
  }

  @Override
  public @Nullable Map<String, Object> getComponentConfiguration() {
    return ((IComponent) component()).getComponentConfiguration();
  }

  @Override
  public void setCredentials(Map<String, String> credentials) {
    if (component() instanceof ICredentialsListener listener) {
      listener.setCredentials(credentials);
    }
  }
}
