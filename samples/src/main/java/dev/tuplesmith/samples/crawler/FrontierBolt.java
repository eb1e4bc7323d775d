package dev.tuplesmith.samples.crawler;

import dev.tuplesmith.samples.common.ResultFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Sends each new page of the site to be fetched, and lists them all at the end. */
final class FrontierBolt extends BaseBasicBolt {
  private static final long serialVersionUID = 1;

  private final String site;
  private final ResultFolder results;
  private final TreeMap<String, String> pages = new TreeMap<>();

  FrontierBolt(String site, ResultFolder results) {
    this.site = site;
    this.results = results;
  }

  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    if (input.getSourceStreamId().equals(SeedSpout.END)) {
      finish(input.getBooleanByField("complete"));
      return;
    }
    String url = input.getStringByField("url");
    Metadata metadata = (Metadata) input.getValueByField("metadata");
    Status status = (Status) input.getValueByField("status");
    if (status != Status.DISCOVERED) {
      pages.put(url, status + " " + metadata.get(status == Status.ERROR ? "error" : "title"));
    } else if (url.startsWith(site) && pages.putIfAbsent(url, status.name()) == null) {
      collector.emit(new Values(url, metadata));
    }
  }

  private void finish(boolean complete) {
    List<String> lines = new ArrayList<>();
    pages.forEach((url, outcome) -> lines.add(url.substring(site.length()) + ": " + outcome));
    lines.add(pages.size() + (complete ? " pages" : " pages, and then the crawl timed out"));
    results.finish(lines);
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declare(new Fields("url", "metadata"));
  }
}
