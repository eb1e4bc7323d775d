package tutorial;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;

public class PrintBolt extends TypedBolt {
  @Override
  protected void define(BoltDefinition bolt) {
    bolt.on(WordCountTuple.SCHEMA, in -> System.out.println(in.word() + ": " + in.count()));
  }
}
