package dev.tuplesmith.storm.reality;

import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.IBolt;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.junit.jupiter.api.Test;

/** Passes the first checkpoint through Storm's executors, in random graphs of bolts. */
class CheckpointsAgainstStormTest {
  private static final Fields FIELDS = Layouts_PlainTuple.FIELDS;
  private static final String STATEFUL = "stateful";

  private final Dice dice = new Dice(Dice.SEED);

  private static final class Stateful extends BaseStatefulBolt<KeyValueState<String, Long>> {
    private static final long serialVersionUID = 1;

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(Tuple input) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(FIELDS);
    }
  }

  @Test
  void theCheckNamesExactlyTheStatefulBoltsThatNoCheckpointReaches() {
    int count = Dice.count(100);
    int stalling = 0;
    for (int i = 0; i < count; i++) {
      StormTopology topology = randomGraph();
      TopologyReport report = TopologyCheck.report(topology, Map.of());
      Set<String> stalled = stalledIn(topology);
      String graph = TopologyCheck.mermaid(topology);

      assertThat(placesOfFaults(report)).as("%s%n%s", graph, report).isEqualTo(stalled);
      stalling += stalled.isEmpty() ? 0 : 1;
    }
    assertThat(stalling).isBetween(count / 5, count * 4 / 5);
  }

  /** A finding names only the first place of its cause, until that place is waived. */
  private static Set<String> placesOfFaults(TopologyReport report) {
    Set<String> places = new TreeSet<>();
    for (TopologyReport left = report; !left.findings().isEmpty(); ) {
      Finding fault = left.findings().get(0);
      assertThat(fault.tag()).isEqualTo(Finding.Tag.STALLED_STATE);
      places.add(fault.component());
      left = left.waive(fault.tag(), fault.component());
    }
    return places;
  }

  /** Most edges lead forward. */
  private StormTopology randomGraph() {
    List<String> ids = new ArrayList<>(List.of("spout", "other"));
    TopologyBuilder builder = new TopologyBuilder();
    ids.forEach(
        id -> builder.setSpout(id, new Components.Source(Layouts_PlainTuple.SCHEMA, false)));
    for (int bolts = 1 + dice.below(5); bolts > 0; bolts--) {
      ids.add((dice.chance(40) ? STATEFUL : "plain") + bolts);
    }
    ids.set(2 + dice.below(ids.size() - 2), STATEFUL);
    for (int i = 2; i < ids.size(); i++) {
      String id = ids.get(i);
      int tasks = 1 + dice.below(2);
      BoltDeclarer bolt =
          id.startsWith(STATEFUL)
              ? builder.setBolt(id, new Stateful(), tasks)
              : builder.setBolt(id, new Step(FIELDS, Tuple::getValues), tasks);
      for (int inputs = dice.chance(5) ? 0 : 1 + dice.below(2); inputs > 0; inputs--) {
        bolt.shuffleGrouping(dice.oneOf(dice.chance(25) ? ids : ids.subList(0, i)));
      }
    }
    return builder.createTopology();
  }

  /** A stateful bolt passes the checkpoint on once it has its state. */
  private static Set<String> stalledIn(StormTopology topology) {
    GeneralTopologyContext context = GeneralTopologyContext.of(topology, Map.of());
    Deque<Tuple> sent =
        new ArrayDeque<>(List.of(SystemStreams.checkpoint(context, 0, Action.INITSTATE)));
    Map<Integer, IBolt> tasks = new HashMap<>();
    Set<String> stalled = new TreeSet<>();
    for (String id : topology.get_bolts().keySet()) {
      for (int task : context.getComponentTasks(id)) {
        Outputs outputs =
            new Outputs(
                (stream, values) -> sent.add(new TupleImpl(context, values, id, task, stream)),
                error -> {
                  throw new AssertionError(error);
                });
        tasks.put(task, Workers.prepare(context, task, outputs));
      }
      if (id.startsWith(STATEFUL)) {
        stalled.add(id);
      }
    }
    while (!sent.isEmpty()) {
      Tuple checkpoint = sent.remove();
      String source = checkpoint.getSourceComponent();
      stalled.remove(source);
      for (String id :
          context.getTargets(source).getOrDefault(CHECKPOINT_STREAM_ID, Map.of()).keySet()) {
        context.getComponentTasks(id).forEach(task -> tasks.get(task).execute(checkpoint));
      }
    }
    return stalled;
  }
}
