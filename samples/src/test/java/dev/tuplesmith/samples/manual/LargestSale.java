package dev.tuplesmith.samples.manual;

import dev.tuplesmith.TypedStream;
import java.util.List;
import java.util.Map;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.tuple.Tuple;

class LargestSale extends BaseStatefulBolt<KeyValueState<String, List<Object>>> {
  private static final TypedStream<Sale> RECORDS = SaleTuple.SCHEMA.stream();

  private transient KeyValueState<String, List<Object>> largestByShop;
  private transient OutputCollector collector;

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
    collector = out;
  }

  @Override
  public void initState(KeyValueState<String, List<Object>> state) {
    largestByShop = state;
  }

  @Override
  public void execute(Tuple input) {
    Sale sale = SaleTuple.from(input);
    List<Object> stored = largestByShop.get(sale.shop());
    if (stored == null || SaleTuple.SCHEMA.from(stored).cents() < sale.cents()) {
      largestByShop.put(sale.shop(), SaleTuple.values(sale));
      RECORDS.emit(collector, input, sale);
    }
    collector.ack(input);
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    SaleTuple.SCHEMA.reads(declarer);
    RECORDS.declare(declarer);
  }
}
