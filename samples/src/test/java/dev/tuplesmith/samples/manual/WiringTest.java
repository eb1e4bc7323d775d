package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.TypedTopology;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import java.time.Duration;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichSpout;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.junit.jupiter.api.Test;

class WiringTest {
  private static final class Untyped extends BaseRichSpout {
    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(SaleTuple.FIELDS);
    }
  }

  @Test
  void aWindowAndAStatefulBoltAreWiredToASpoutThatKnowsNoSchema() {
    Config conf = new Config();
    IRichSpout anySpout = new Untyped();

    TypedTopology app = new TypedTopology();
    Flow<Sale> sales = app.spout("sales", anySpout, 1).output(SaleTuple.SCHEMA);
    BoltNode totals = sales.global().to("totals", new ShopTotals(), 1);
    sales
        .byKey(SaleTuple.Keys.SHOP)
        .to("largest", new LargestSale(), 2)
        .from(totals.output(SaleTuple.SCHEMA).byKey(SaleTuple.Keys.SHOP))
        .configure(bolt -> bolt.setNumTasks(4));
    StormTopology topology = app.build(conf);

    try (TopologyHarness run = TopologyHarness.of(topology).replace("sales").start()) {
      run.send("sales", SaleTuple.SCHEMA, new Sale("north", 100));
      run.send("sales", SaleTuple.SCHEMA, new Sale("north", 50));
      run.advance(Duration.ofSeconds(11));

      assertThat(run.emitted("largest", SaleTuple.SCHEMA))
          .containsExactly(new Sale("north", 100), new Sale("all", 150));
    }
  }
}
