package sales;

import dev.tuplesmith.jackson.DeadLetterTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;

public class Report extends TypedBolt {
  @Override
  protected void define(BoltDefinition bolt) {
    bolt.on(TakingsTuple.SCHEMA, best -> System.out.println("New best: " + best));
    bolt.on(SaleTuple.SCHEMA, sale -> System.out.println("Late: " + sale));
    bolt.on(
        DeadLetterTuple.SCHEMA,
        letter -> System.out.println("No sale at " + letter.origin() + ": " + letter.cause()));
  }
}
