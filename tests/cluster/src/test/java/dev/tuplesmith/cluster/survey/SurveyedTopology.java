package dev.tuplesmith.cluster.survey;

import dev.tuplesmith.cluster.OtherWorkerGrouping;
import dev.tuplesmith.cluster.Topologies;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;

/** An untyped topology that is surveyed through its settings alone, as a YAML file would do it. */
public final class SurveyedTopology {
  private SurveyedTopology() {}

  /** The argument is the topology's name. */
  public static void main(String[] args) throws Exception {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("orders", new Orders(), 2);
    builder.setBolt("totals", new Totals(), 2).customGrouping("orders", new OtherWorkerGrouping());
    Config conf = Topologies.config(2);
    conf.put("topology.auto.task.hooks", List.of("dev.tuplesmith.survey.SurveyHook"));
    StormSubmitter.submitTopology(args[0], conf, builder.createTopology());
  }

  private static final class Orders extends BaseRichSpout {
    private transient SpoutOutputCollector collector;
    private long next;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      collector = out;
    }

    @Override
    public void nextTuple() {
      Utils.sleep(5);
      Object id = ++next % 3 == 0 ? (Object) next : (Object) (int) next;
      collector.emit(new Values(id, next % 7 == 0 ? null : "gift", new ArrayList<>(List.of(2, 3))));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("id", "note", "prices"));
    }
  }

  private static final class Totals extends BaseBasicBolt {
    @Override
    public void execute(Tuple order, BasicOutputCollector collector) {
      collector.emit(new Values(((List<?>) order.getValue(2)).size()));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("total"));
    }
  }
}
