package dev.tuplesmith.samples.manual;

import dev.tuplesmith.TypedStream;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

class AddTax extends BaseBasicBolt {
  private static final TypedStream<Sale> SALES = SaleTuple.SCHEMA.stream();

  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    Sale sale = SaleTuple.from(input);
    SALES.emit(collector, SaleTuple.builder(sale).cents(sale.cents() * 120 / 100).build());
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    SaleTuple.SCHEMA.reads(declarer);
    SALES.declare(declarer);
  }
}
