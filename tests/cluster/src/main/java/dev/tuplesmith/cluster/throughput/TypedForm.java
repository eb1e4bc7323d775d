package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.Schema;
import dev.tuplesmith.topology.Groupings;
import java.util.List;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

/** Generated classes. */
final class TypedForm implements Form {
  private static final long serialVersionUID = 1;

  @Override
  public void declare(Hop hop, OutputFieldsDeclarer declarer) {
    Schema<?> schema =
        switch (hop) {
          case EVENT -> AdEventTuple.SCHEMA;
          case JOINED -> CampaignEventTuple.SCHEMA;
          case LINE -> LineTuple.SCHEMA;
        };
    schema.stream().declare(declarer);
  }

  @Override
  public List<Object> line(String text) {
    return LineTuple.values(LineTuple.of(text));
  }

  @Override
  public String text(Tuple line) {
    return LineTuple.from(line).text();
  }

  @Override
  public void group(BoltDeclarer bolt, String source, Key key) {
    bolt.customGrouping(
        source,
        switch (key) {
          case TEXT -> Groupings.byKey(LineTuple.Keys.TEXT);
          case AD -> Groupings.byKey(AdEventTuple.Keys.AD_ID);
          case USER -> Groupings.byKey(CampaignEventTuple.Keys.USER_ID);
          case PAGE -> Groupings.byKey(CampaignEventTuple.Keys.PAGE_ID);
        });
  }

  @Override
  public List<Object> event(String[] row) {
    return AdEventTuple.values(
        AdEventTuple.of(row[0], row[1], row[2], row[3], row[4], row[5], row[6]));
  }

  @Override
  public List<Object> join(Tuple tuple) {
    AdEvent event = AdEventTuple.from(tuple);
    return CampaignEventTuple.builder(event).campaign(AdRows.campaignOf(event.adId())).toValues();
  }

  @Override
  public long digest(Tuple tuple) {
    CampaignEvent event = CampaignEventTuple.from(tuple);
    return event.campaign()
        + event.userId().length()
        + event.pageId().length()
        + event.adId().length()
        + event.adType().length()
        + event.eventType().length()
        + event.eventTime().length()
        + event.ipAddress().length();
  }
}
