package dev.tuplesmith.cluster.workers;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.cluster.Journal;
import java.util.List;
import java.util.Map;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/** A plain bolt that writes down each payment, and how it arrived. */
class Recorder extends BaseBasicBolt {
  record Arrival(
      long id, String method, long senderPid, long pid, long task, boolean typed, boolean intact) {}

  private final Journal journal;
  private int task;

  Recorder(Journal journal) {
    this.journal = journal;
  }

  static List<Arrival> arrivals(Journal journal) {
    return journal.read().stream()
        .map(
            entry ->
                new Arrival(
                    entry.number(0),
                    entry.text(1),
                    entry.number(2),
                    entry.pid(),
                    entry.number(3),
                    Boolean.parseBoolean(entry.text(4)),
                    Boolean.parseBoolean(entry.text(5))))
        .toList();
  }

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context) {
    task = context.getThisTaskId();
  }

  @Override
  public void execute(Tuple tuple, BasicOutputCollector collector) {
    Payment in = PaymentTuple.from(tuple);
    boolean typed = tuple.getValues() instanceof TypedValues;
    journal.write(in.id(), in.method(), in.senderPid(), task, typed, in.isIntact());
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {}
}
