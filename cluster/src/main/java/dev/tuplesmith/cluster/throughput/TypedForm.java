package dev.tuplesmith.cluster.throughput;

import java.util.List;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;

/** Generated classes. */
final class TypedForm implements Form {
  private static final long serialVersionUID = 1;

  public static void main(String[] args) throws Exception {
    AdTopology.submit(new TypedForm(), args);
  }

  @Override
  public Fields eventFields() {
    return AdEventTuple.FIELDS;
  }

  @Override
  public Fields joinedFields() {
    return CampaignEventTuple.FIELDS;
  }

  @Override
  public List<Object> event(String[] row) {
    return AdEventTuple.values(
        AdEventTuple.of(row[0], row[1], row[2], row[3], row[4], row[5], row[6]));
  }

  @Override
  public List<Object> join(Tuple tuple) {
    AdEvent event = AdEventTuple.from(tuple);
    return CampaignEventTuple.builder(event).campaign(Form.campaignOf(event.adId())).toValues();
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
