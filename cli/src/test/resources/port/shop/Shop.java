package shop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.coordination.BatchBoltExecutor;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;

/** The wiring. A site that the port must leave ends its line with the reason. */
public class Shop {
    public static final List<String> LOG = new ArrayList<>();

    /** Whether to send what the survey never saw. */
    public static boolean rare;

    static void log(Object value) {
        LOG.add(value + (value == null ? "" : " " + value.getClass().getSimpleName()));
    }

    public static StormTopology topology() {
        TopologyBuilder builder = new TopologyBuilder();
        OrderSpout orders = new OrderSpout();
        builder.setSpout("bolt0", orders);
        builder.setBolt("bolt1", new PriceBolt())
            .shuffleGrouping("bolt0")
            .shuffleGrouping("bolt0", OrderSpout.REFUNDS)
            .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
        builder.setBolt("totals", new Traps.Totals()).shuffleGrouping("bolt1");
        builder.setSpout("mixed", new Traps.Mixed());
        builder.setBolt("overloads", new Traps.Overloads()).shuffleGrouping("mixed", "numbers");
        builder.setBolt("collections", new Traps.Sorts()).shuffleGrouping("mixed", "lists");
        builder.setBolt("classes", new Traps.Classes()).shuffleGrouping("mixed", "classes");
        builder.setBolt("both", new Traps.Both()).shuffleGrouping("mixed", "left").shuffleGrouping("mixed", "right");
        builder.setBolt("switch", new Traps.Switches()).shuffleGrouping("mixed", "left").shuffleGrouping("mixed", "right");
        builder.setBolt("relay", new Traps.Relay()).shuffleGrouping("mixed", "left");
        builder.setBolt("after", new Traps.Names()).shuffleGrouping("relay");
        builder.setBolt("again", new Traps.Names()).shuffleGrouping("mixed", "right");
        builder.setBolt("swapped", new Traps.Swapped()).shuffleGrouping("relay", "swapped");
        builder.setBolt("appends", new Traps.Appends()).shuffleGrouping("mixed", "growing");
        builder.setBolt("ticks", new Traps.Ticks()).shuffleGrouping("mixed", "numbers")
            .addConfiguration(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
        builder.setBolt("shared", new Traps.Shared()).shuffleGrouping("mixed", "left");
        builder.setBolt("catches", new Traps.Catches()).shuffleGrouping("mixed", "numbers");
        builder.setBolt("inherits", new Traps.Inherits()).shuffleGrouping("mixed", "left");
        builder.setBolt("heir", new Traps.Heir()).shuffleGrouping("inherits");
        builder.setSpout("jar", new org.apache.storm.testing.TestWordSpout());
        builder.setBolt("words", new Traps.Words()).shuffleGrouping("jar");
        builder.setBolt("lambda", tuple -> log(tuple.getString(1))).shuffleGrouping("mixed", "left");
        builder.setBolt("batch", new BatchBoltExecutor(new Traps.Batch(orders))).shuffleGrouping("mixed", "right");
        builder.setBolt("stubbed", new StubbedBolt()).shuffleGrouping("mixed", "right");
        builder.setSpout("kinds", new Traps.Kinds());
        builder.setBolt("byKind", new Traps.ByKind()).shuffleGrouping("kinds");
        builder.setBolt("parsed", new Traps.Parsed()).shuffleGrouping("kinds", "parsed");
        builder.setBolt("mocked", new MockedBolt()).shuffleGrouping("bolt0", OrderSpout.REFUNDS);
        Detours.addTo(builder);
        return builder.createTopology();
    }

    static void anotherTopology(TopologyBuilder builder) {
        builder.setBolt("elsewhere", new Traps.Shared());
    }

    abstract static class Source extends BaseRichSpout {
        transient SpoutOutputCollector out;

        @Override
        public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
            this.out = out;
        }
    }

    abstract static class Sink extends BaseBasicBolt {
        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {}
    }
}
