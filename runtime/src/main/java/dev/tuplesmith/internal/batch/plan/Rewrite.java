package dev.tuplesmith.internal.batch.plan;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.batch.BatchGrouping;
import dev.tuplesmith.internal.batch.BatchKryo;
import dev.tuplesmith.internal.batch.BatchingBolt;
import dev.tuplesmith.internal.batch.BatchingSpout;
import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.graph.Partitioning;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;

/**
 * Wraps the components at both ends of each batched stream. Ids, streams and tasks stay as they
 * are.
 */
public final class Rewrite {
  private Rewrite() {}

  /** Takes the limits of a batch, as a plan with no outputs. */
  public static StormTopology of(Verdicts verdicts, Plan limits) {
    Wiring wiring = verdicts.wiring();
    StormTopology topology = wiring.topology().deepCopy();
    Map<String, Map<String, Boolean>> outputs = new TreeMap<>();
    for (Place stream : verdicts.batched()) {
      String source = requireNonNull(stream.component());
      String id = requireNonNull(stream.stream());
      for (Subscription reader : wiring.subscribersOf(source, id)) {
        outputs
            .computeIfAbsent(source, any -> new TreeMap<>())
            .put(id, reader.grouping().rule() == Partitioning.Rule.BY_EMITTER);
        outputs.computeIfAbsent(reader.bolt(), any -> new TreeMap<>());
        Utils.getComponentCommon(topology, reader.bolt())
            .get_inputs()
            .compute(
                new GlobalStreamId(source, id),
                (input, grouping) -> BatchGrouping.around(grouping));
      }
    }
    outputs.forEach((component, own) -> wrap(topology, component, limits, own));
    return topology;
  }

  private static void wrap(
      StormTopology topology, String id, Plan limits, Map<String, Boolean> outputs) {
    ComponentCommon common = Utils.getComponentCommon(topology, id);
    ComponentObject object = requireNonNull(Wrapper.objectOf(topology, id));
    String original = common.get_json_conf();
    Map<String, Object> conf = new TreeMap<>(Utils.parseJson(original));
    Integer maxPending = ObjectReader.getInt(conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING), null);
    Plan plan = new Plan(limits.size(), limits.nanos(), limits.bytes(), outputs, maxPending, false);
    boolean isSpout = topology.get_spouts().containsKey(id);
    byte[] component = object.get_serialized_java();
    object.set_serialized_java(
        Utils.javaSerialize(
            isSpout
                ? new BatchingSpout(plan, component, original)
                : new BatchingBolt(plan, component, original)));

    List<Object> decorators = new ArrayList<>();
    if (conf.get(Config.TOPOLOGY_KRYO_DECORATORS) instanceof List<?> own) {
      decorators.addAll(own);
    }
    decorators.add(BatchKryo.class.getName());
    conf.put(Config.TOPOLOGY_KRYO_DECORATORS, decorators);
    if (isSpout) {
      // No limit, since the wrapper counts values. A large one overflows when Storm multiplies it.
      conf.put(Config.TOPOLOGY_MAX_SPOUT_PENDING, 0);
    }
    common.set_json_conf(JSONValue.toJSONString(conf));
  }
}
