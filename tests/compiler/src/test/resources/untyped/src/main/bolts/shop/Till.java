package shop;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

public class Till extends BaseBasicBolt {
  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    System.out.println(input.getString(0) + " £" + ((Sales.Price) input.getValue(1)).getCents());
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {}
}
