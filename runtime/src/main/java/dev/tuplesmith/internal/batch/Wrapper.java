package dev.tuplesmith.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.component.Wrapping;
import java.io.Serializable;
import java.util.Map;
import org.apache.storm.ICredentialsListener;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Stands in a submitted topology in the place of a spout or a bolt. It keeps that as the bytes that
 * were submitted, so that the topology can be restored exactly.
 */
public abstract class Wrapper implements Wrapping, ICredentialsListener, Serializable {
  private static final long serialVersionUID = 1;

  final Plan plan;
  private final byte[] original;
  private final @Nullable String originalConf;
  private transient @Nullable Object component;

  Wrapper(Plan plan, byte[] original, @Nullable String originalConf) {
    this.plan = plan;
    this.original = original;
    this.originalConf = originalConf;
  }

  /** For a harness, which makes the component by itself. */
  Wrapper(Plan plan, Object component) {
    this(plan, new byte[0], null);
    this.component = component;
  }

  /** Null unless batching has wrapped this component. */
  public static @Nullable Wrapper of(StormTopology topology, String id) {
    ComponentObject object = objectOf(topology, id);
    String conf = Utils.getComponentCommon(topology, id).get_json_conf();
    return object != null
            && conf != null
            && conf.contains(BatchKryo.class.getName())
            && Utils.javaDeserialize(object.get_serialized_java(), Object.class)
                instanceof Wrapper wrapper
        ? wrapper
        : null;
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
        ComponentCommon common = Utils.getComponentCommon(restored, id);
        common.set_json_conf(wrapper.originalConf);
        common.get_inputs().replaceAll((stream, grouping) -> BatchGrouping.inside(grouping));
      }
    }
    return restored == null ? topology : restored;
  }

  public Plan plan() {
    return plan;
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
  public void setCredentials(Map<String, String> credentials) {
    if (component() instanceof ICredentialsListener listener) {
      listener.setCredentials(credentials);
    }
  }
}
