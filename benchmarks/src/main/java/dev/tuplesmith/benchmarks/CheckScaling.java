package dev.tuplesmith.benchmarks;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TypedBolt;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.TopologyBuilder;

/** The topology check, on a chain of typed bolts that all listen to the spout as well. */
final class CheckScaling extends Scaling {
  @StreamSchema
  record Word(String word) {}

  private static final class Relay extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Word> words = bolt.outlet(CheckScaling_WordTuple.SCHEMA.stream());
      bolt.on(CheckScaling_WordTuple.SCHEMA, words::emit);
    }
  }

  CheckScaling() {
    super("check components");
  }

  @Override
  Runnable prepare(int count) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("c0", new TestWordSpout());
    for (int i = 1; i < count; i++) {
      builder
          .setBolt("c" + i, new Relay(), 2)
          .shuffleGrouping("c0")
          .customGrouping("c" + (i - 1), Groupings.byKey(CheckScaling_WordTuple.Keys.WORD));
    }
    StormTopology topology = builder.createTopology();
    return () -> TopologyCheck.verify(topology, Map.of());
  }
}
