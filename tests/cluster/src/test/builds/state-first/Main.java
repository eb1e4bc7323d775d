package sensors;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.redis.StateTopology;
import dev.tuplesmith.cluster.redis.StateTopology.Visit;
import dev.tuplesmith.cluster.redis.StateTopology_VisitTuple;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.topology.BoltDefinition;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.storm.state.KeyValueState;

/** The first release of a bolt with typed state. */
public final class Main extends TypedStatefulBolt {
  @StreamSchema
  record Total(int visits) {}

  private final Journal restored = StateTopology.restored(Path.of(""));

  public static void main(String[] args) throws Exception {
    StateTopology.submit(new Main(), args);
  }

  @Override
  protected void define(BoltDefinition bolt, StateDefinition state) {
    KeyValueState<Visit, Total> totals =
        state.keyValue(StateTopology_VisitTuple.SCHEMA, Main_TotalTuple.SCHEMA);
    state.onInit(() -> totals.forEach(restored::write));
    bolt.on(
        StateTopology_VisitTuple.SCHEMA,
        visit -> {
          var visits =
              Optional.ofNullable(totals.get(visit)).map(total -> total.visits() + 1).orElse(1);
          totals.put(visit, new Total(visits));
        });
  }
}
