package dev.tuplesmith.samples.crawler;

import dev.tuplesmith.samples.crawler.streams.FetchOutput;
import dev.tuplesmith.samples.crawler.streams.FetchOutputTuple;
import dev.tuplesmith.samples.crawler.streams.StatusEventTuple;
import dev.tuplesmith.samples.crawler.streams.Streams;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/** {@link ParseBolt}, moved over to the drafted schemas. */
final class TypedParseBolt extends BaseBasicBolt {
  private static final long serialVersionUID = 1;

  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    FetchOutput page = FetchOutputTuple.from(input);
    Html html = new Html(page.url(), page.content());
    Metadata metadata = page.metadata().copy().set("title", html.title());
    Streams.STATUS.emit(collector, StatusEventTuple.of(page.url(), metadata, Status.FETCHED));
    for (String link : html.links()) {
      Streams.STATUS.emit(collector, StatusEventTuple.of(link, new Metadata(), Status.DISCOVERED));
    }
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    FetchOutputTuple.SCHEMA.reads(declarer);
    Streams.STATUS.declare(declarer);
  }
}
