package sales;

import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import org.apache.storm.state.KeyValueState;

public class KeepBest extends TypedStatefulBolt implements Flow.StatefulOf<Takings> {
  @Override
  protected void define(BoltDefinition bolt, StateDefinition state) {
    Outlet<Takings> records = bolt.outlet(TakingsTuple.SCHEMA.stream());
    KeyValueState<String, Takings> bestByShop = state.keyValue(String.class, TakingsTuple.SCHEMA);
    bolt.on(
        TakingsTuple.SCHEMA,
        takings -> {
          Takings best = bestByShop.get(takings.shop());
          if (best == null || best.cents() < takings.cents()) {
            bestByShop.put(takings.shop(), takings);
            records.emit(takings);
          }
        });
  }
}
