package dev.tuplesmith.samples.crawler;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Reads a page from its file. */
final class FetchBolt extends BaseBasicBolt {
  private static final long serialVersionUID = 1;
  private static final int MAX_BYTES = 8 << 20;

  @Override
  public void execute(Tuple input, BasicOutputCollector collector) {
    String url = input.getStringByField("url");
    Metadata metadata = ((Metadata) input.getValueByField("metadata")).copy();
    try (InputStream page = Files.newInputStream(Path.of(URI.create(url)))) {
      byte[] content = page.readNBytes(MAX_BYTES + 1);
      if (content.length > MAX_BYTES) {
        throw new IOException("it is larger than 8 MiB");
      }
      collector.emit(new Values(url, content, metadata));
    } catch (IOException | IllegalArgumentException e) {
      metadata.set(
          "error", e instanceof NoSuchFileException ? "there is no such file" : e.toString());
      collector.emit(Crawler.STATUS, new Values(url, metadata, Status.ERROR));
    }
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declare(new Fields("url", "content", "metadata"));
    declarer.declareStream(Crawler.STATUS, Crawler.STATUS_FIELDS);
  }
}
