package dev.tuplesmith.cluster.throughput;

import java.util.ArrayList;
import java.util.List;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Storm's {@code Values}, read by name. */
final class UntypedForm implements Form {
  private static final long serialVersionUID = 1;

  @Override
  public void declare(Hop hop, OutputFieldsDeclarer declarer) {
    List<String> names =
        new ArrayList<>(
            List.of("userId", "pageId", "adId", "adType", "eventType", "eventTime", "ipAddress"));
    if (hop == Hop.JOINED) {
      names.add("campaign");
    }
    declarer.declare(hop == Hop.LINE ? new Fields("text") : new Fields(names));
  }

  @Override
  public List<Object> line(String text) {
    return new Values(text);
  }

  @Override
  public String text(Tuple line) {
    return line.getStringByField("text");
  }

  @Override
  public void group(BoltDeclarer bolt, String source, Key key) {
    String field =
        switch (key) {
          case TEXT -> "text";
          case AD -> "adId";
          case USER -> "userId";
          case PAGE -> "pageId";
        };
    bolt.fieldsGrouping(source, new Fields(field));
  }

  @Override
  public List<Object> event(String[] row) {
    return new Values(row[0], row[1], row[2], row[3], row[4], row[5], row[6]);
  }

  @Override
  public List<Object> join(Tuple event) {
    String adId = event.getStringByField("adId");
    return new Values(
        event.getStringByField("userId"),
        event.getStringByField("pageId"),
        adId,
        event.getStringByField("adType"),
        event.getStringByField("eventType"),
        event.getStringByField("eventTime"),
        event.getStringByField("ipAddress"),
        AdRows.campaignOf(adId));
  }

  @Override
  public long digest(Tuple event) {
    return event.getLongByField("campaign")
        + event.getStringByField("userId").length()
        + event.getStringByField("pageId").length()
        + event.getStringByField("adId").length()
        + event.getStringByField("adType").length()
        + event.getStringByField("eventType").length()
        + event.getStringByField("eventTime").length()
        + event.getStringByField("ipAddress").length();
  }
}
