package dev.tuplesmith.samples.crawler;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Finds a page's title and its links. */
final class ParseBolt extends BaseBasicBolt {
  private static final long serialVersionUID = 1;

  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    String url = input.getStringByField("url");
    Html html = new Html(url, input.getBinaryByField("content"));
    Metadata metadata = ((Metadata) input.getValueByField("metadata")).copy();
    metadata.set("title", html.title());
    collector.emit(Crawler.STATUS, new Values(url, metadata, Status.FETCHED));
    for (String link : html.links()) {
      collector.emit(Crawler.STATUS, new Values(link, new Metadata(), Status.DISCOVERED));
    }
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declareStream(Crawler.STATUS, Crawler.STATUS_FIELDS);
  }
}
