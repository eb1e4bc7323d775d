package dev.tuplesmith.samples.crawler;

import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Emits the first page. Every other is anchored to it, so its ack ends the crawl. */
@SuppressWarnings("NullAway.Init") // Storm calls open first.
final class SeedSpout extends BaseRichSpout {
  static final String END = "end";

  private static final long serialVersionUID = 1;

  private final String url;
  private transient SpoutOutputCollector collector;
  private boolean emitted;

  SeedSpout(String url) {
    this.url = url;
  }

  @Override
  public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
    collector = out;
  }

  @Override
  public void nextTuple() {
    if (!emitted) {
      emitted = true;
      collector.emit(Crawler.STATUS, new Values(url, new Metadata(), Status.DISCOVERED), url);
    }
  }

  @Override
  public void ack(Object id) {
    collector.emit(END, new Values(true));
  }

  @Override
  public void fail(Object id) {
    collector.emit(END, new Values(false));
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declareStream(Crawler.STATUS, Crawler.STATUS_FIELDS);
    declarer.declareStream(END, new Fields("complete"));
  }
}
