package dev.tuplesmith.cluster.throughput;

import java.util.List;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

/** Storm's {@code Values}, read by name. It runs from a jar that lacks Tuplesmith. */
final class UntypedForm implements Form {
  private static final long serialVersionUID = 1;

  public static void main(String[] args) throws Exception {
    if (UntypedForm.class.getResource("/dev/tuplesmith/KryoHook.class") != null) {
      throw new IllegalStateException("The untyped topology must run on Storm's own serializer");
    }
    AdTopology.submit(new UntypedForm(), args);
  }

  @Override
  public Fields eventFields() {
    return new Fields("userId", "pageId", "adId", "adType", "eventType", "eventTime", "ipAddress");
  }

  @Override
  public Fields joinedFields() {
    List<String> names = eventFields().toList();
    names.add("campaign");
    return new Fields(names);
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
        Form.campaignOf(adId));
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
