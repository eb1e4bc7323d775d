package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Seven strings, three of them UUIDs, as in the Yahoo streaming benchmark. */
final class AdEvents implements Workload.WithProtobuf, Workload.WithRecord {
  @StreamSchema
  interface AdEvent {
    String userId();

    String pageId();

    String adId();

    String adType();

    String eventType();

    String eventTime();

    String ipAddress();
  }

  public record PlainEvent(
      String userId,
      String pageId,
      String adId,
      String adType,
      String eventType,
      String eventTime,
      String ipAddress) {}

  public static final class Row {
    public String userId = "";
    public String pageId = "";
    public String adId = "";
    public String adType = "";
    public String eventType = "";
    public String eventTime = "";
    public String ipAddress = "";

    Row copy() {
      Row copy = new Row();
      copy.userId = userId;
      copy.pageId = pageId;
      copy.adId = adId;
      copy.adType = adType;
      copy.eventType = eventType;
      copy.eventTime = eventTime;
      copy.ipAddress = ipAddress;
      return copy;
    }
  }

  private final Row[] rows = Rows.of(AdEvents::randomRow, Row[]::new);

  private static Row randomRow(Random random) {
    Row row = new Row();
    row.userId = uuid(random);
    row.pageId = uuid(random);
    row.adId = uuid(random);
    row.adType = Rows.oneOf(random, "banner", "modal", "sponsored-search", "mail", "mobile");
    row.eventType = Rows.oneOf(random, "view", "click", "purchase");
    row.eventTime = Long.toString(1_790_000_000_000L + random.nextInt(1_000_000_000));
    row.ipAddress =
        "10." + random.nextInt(256) + "." + random.nextInt(256) + "." + random.nextInt(256);
    return row;
  }

  private static String uuid(Random random) {
    return new UUID(random.nextLong(), random.nextLong()).toString();
  }

  private static long sum(
      String userId,
      String pageId,
      String adId,
      String adType,
      String eventType,
      String eventTime,
      String ipAddress) {
    return (long) userId.length()
        + pageId.length()
        + adId.length()
        + adType.length()
        + eventType.length()
        + eventTime.length()
        + ipAddress.length();
  }

  @Override
  public Plain plain() {
    return new Plain(
        new Fields("userId", "pageId", "adId", "adType", "eventType", "eventTime", "ipAddress"),
        List.of(),
        i -> {
          Row row = rows[i];
          return new Values(
              row.userId,
              row.pageId,
              row.adId,
              row.adType,
              row.eventType,
              row.eventTime,
              row.ipAddress);
        },
        values ->
            sum(
                (String) values.get(0),
                (String) values.get(1),
                (String) values.get(2),
                (String) values.get(3),
                (String) values.get(4),
                (String) values.get(5),
                (String) values.get(6)),
        tuple ->
            sum(
                tuple.getStringByField("userId"),
                tuple.getStringByField("pageId"),
                tuple.getStringByField("adId"),
                tuple.getStringByField("adType"),
                tuple.getStringByField("eventType"),
                tuple.getStringByField("eventTime"),
                tuple.getStringByField("ipAddress")));
  }

  @Override
  public Typed<AdEvent> typed() {
    return new Typed<>(
        AdEvents_AdEventTuple.SCHEMA,
        AdEvents_AdEventTuple.Serializer::new,
        i -> {
          Row row = rows[i];
          return AdEvents_AdEventTuple.builder()
              .userId(row.userId)
              .pageId(row.pageId)
              .adId(row.adId)
              .adType(row.adType)
              .eventType(row.eventType)
              .eventTime(row.eventTime)
              .ipAddress(row.ipAddress)
              .build();
        },
        value ->
            sum(
                value.userId(),
                value.pageId(),
                value.adId(),
                value.adType(),
                value.eventType(),
                value.eventTime(),
                value.ipAddress()));
  }

  @Override
  public Pojo<Row> pojo() {
    return new Pojo<>(
        Row.class,
        List.of(),
        i -> rows[i].copy(),
        row ->
            sum(
                row.userId,
                row.pageId,
                row.adId,
                row.adType,
                row.eventType,
                row.eventTime,
                row.ipAddress));
  }

  @Override
  public Protobuf<Protos.AdEvent> protobuf() {
    return new Protobuf<>(
        Protos.AdEvent.parser(),
        i -> {
          Row row = rows[i];
          return Protos.AdEvent.newBuilder()
              .setUserId(row.userId)
              .setPageId(row.pageId)
              .setAdId(row.adId)
              .setAdType(row.adType)
              .setEventType(row.eventType)
              .setEventTime(row.eventTime)
              .setIpAddress(row.ipAddress)
              .build();
        },
        message ->
            sum(
                message.getUserId(),
                message.getPageId(),
                message.getAdId(),
                message.getAdType(),
                message.getEventType(),
                message.getEventTime(),
                message.getIpAddress()));
  }

  @Override
  public Pojo<PlainEvent> plainRecord() {
    return new Pojo<>(
        PlainEvent.class,
        List.of(),
        i -> {
          Row row = rows[i];
          return new PlainEvent(
              row.userId,
              row.pageId,
              row.adId,
              row.adType,
              row.eventType,
              row.eventTime,
              row.ipAddress);
        },
        value ->
            sum(
                value.userId(),
                value.pageId(),
                value.adId(),
                value.adType(),
                value.eventType(),
                value.eventTime(),
                value.ipAddress()));
  }
}
