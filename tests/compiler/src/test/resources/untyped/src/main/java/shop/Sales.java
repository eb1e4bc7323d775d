package shop;

import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

public class Sales extends BaseRichSpout {
  @lombok.Value
  public static class Price {
    long cents;
  }

  private transient SpoutOutputCollector out;

  @Override
  public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
    this.out = out;
  }

  @Override
  public void nextTuple() {
    out.emit("sale", new Values("tea", new Price(5)));
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declareStream("sale", new Fields("name", "price"));
  }
}
