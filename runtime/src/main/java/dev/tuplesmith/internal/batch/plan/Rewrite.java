package dev.tuplesmith.internal.batch.plan;

import dev.tuplesmith.internal.batch.BatchKryo;
import dev.tuplesmith.internal.batch.BatchingBolt;
import dev.tuplesmith.internal.batch.BatchingSpout;
import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.Wrapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;

/** Wraps the components of a topology. Ids, streams, groupings and tasks stay as they are. */
public final class Rewrite {
  private Rewrite() {}

  /** A topology that is already batched is batched anew. */
  public static StormTopology of(StormTopology submitted, Plan plan) {
    StormTopology topology = Wrapper.unwrap(submitted).deepCopy();
    Set<String> ids = new TreeSet<>(ThriftTopologyUtils.getComponentIds(topology));
    for (String id : plan.excepted()) {
      if (!ids.contains(id)) {
        throw new IllegalArgumentException(
            "Cannot except '%s', since the topology has only %s".formatted(id, ids));
      }
    }
    for (String id : ids) {
      ComponentObject object = Wrapper.objectOf(topology, id);
      boolean isSpout = topology.get_spouts().containsKey(id);
      if (object != null
          && object.is_set_serialized_java()
          && !(isSpout && plan.excepted().contains(id))) {
        wrap(object, Utils.getComponentCommon(topology, id), isSpout, plan);
      }
    }
    return topology;
  }

  private static void wrap(
      ComponentObject object, ComponentCommon common, boolean isSpout, Plan plan) {
    String original = common.get_json_conf();
    byte[] component = object.get_serialized_java();
    object.set_serialized_java(
        Utils.javaSerialize(
            isSpout
                ? new BatchingSpout(plan, component, original)
                : new BatchingBolt(plan, component, original)));

    Map<String, Object> conf = new TreeMap<>(Utils.parseJson(original));
    List<Object> decorators = new ArrayList<>();
    if (conf.get(Config.TOPOLOGY_KRYO_DECORATORS) instanceof List<?> own) {
      decorators.addAll(own);
    }
    decorators.add(BatchKryo.class.getName());
    conf.put(Config.TOPOLOGY_KRYO_DECORATORS, decorators);
    common.set_json_conf(JSONValue.toJSONString(conf));
  }
}
