package dev.tuplesmith.samples.wordcount;

import java.util.HashMap;
import java.util.Map;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** {@link CountBolt} as it is written without Tuplesmith. */
final class UntypedCountBolt extends BaseBasicBolt {
  private final Map<String, Long> totals = new HashMap<>();

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declare(new Fields("word", "count"));
  }

  @Override
  public void execute(Tuple tuple, BasicOutputCollector collector) {
    String word = tuple.getStringByField("word");
    long total = totals.merge(word, 1L, Long::sum);
    collector.emit(new Values(word, total));
  }
}
