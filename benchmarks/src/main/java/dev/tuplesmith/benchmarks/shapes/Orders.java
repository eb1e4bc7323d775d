package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** An id, an instant, an enum and five nested items. */
final class Orders implements Workload.WithProtobuf {
  private static final int ITEMS = 5;

  public enum Status {
    NEW,
    PAID,
    SHIPPED
  }

  record Item(String sku, int quantity, long cents) {}

  @StreamSchema
  interface Order {
    long id();

    Instant placed();

    Status status();

    List<Item> items();
  }

  /** Not a record, since Kryo is slower with those. */
  public static final class Line {
    public String sku = "";
    public int quantity;
    public long cents;
  }

  public static final class Row {
    public long id;
    public Instant placed = Instant.EPOCH;
    public Status status = Status.NEW;
    public List<Line> items = List.of();
  }

  private final Row[] rows = Rows.of(Orders::randomRow, Row[]::new);

  private static Row randomRow(Random random) {
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < ITEMS; i++) {
      String sku = Rows.letters(random, 'A', 26, 3) + "-" + random.nextInt(100_000);
      lines.add(line(sku, random.nextInt(1, 10), random.nextInt(99, 50_000)));
    }
    return row(
        random.nextLong(10_000_000_000L),
        Instant.ofEpochMilli(1_790_000_000_000L + random.nextInt(1_000_000_000)),
        Status.values()[random.nextInt(3)],
        lines);
  }

  private static Row row(long id, Instant placed, Status status, List<Line> lines) {
    Row row = new Row();
    row.id = id;
    row.placed = placed;
    row.status = status;
    row.items = lines;
    return row;
  }

  private static Line line(String sku, int quantity, long cents) {
    Line line = new Line();
    line.sku = sku;
    line.quantity = quantity;
    line.cents = cents;
    return line;
  }

  private static List<Line> lines(Row row) {
    List<Line> lines = new ArrayList<>(ITEMS);
    for (Line each : row.items) {
      lines.add(line(each.sku, each.quantity, each.cents));
    }
    return lines;
  }

  private static long sum(long id, Instant placed, Status status) {
    return id + placed.toEpochMilli() + (status == Status.PAID ? 1 : 0);
  }

  private static long sum(List<?> lines) {
    long sum = 0;
    for (Object each : lines) {
      Line line = (Line) each;
      sum += line.sku.length() + line.quantity * line.cents;
    }
    return sum;
  }

  @Override
  public Plain plain() {
    return new Plain(
        new Fields("id", "placed", "status", "items"),
        List.of(Instant.class, Status.class, Line.class),
        i -> new Values(rows[i].id, rows[i].placed, rows[i].status, lines(rows[i])),
        values ->
            sum((Long) values.get(0), (Instant) values.get(1), (Status) values.get(2))
                + sum((List<?>) values.get(3)),
        tuple ->
            sum(
                    tuple.getLongByField("id"),
                    (Instant) tuple.getValueByField("placed"),
                    (Status) tuple.getValueByField("status"))
                + sum((List<?>) tuple.getValueByField("items")));
  }

  @Override
  public Typed<Order> typed() {
    return new Typed<>(
        Orders_OrderTuple.SCHEMA,
        Orders_OrderTuple.Serializer::new,
        i -> {
          Row row = rows[i];
          List<Item> items = new ArrayList<>(ITEMS);
          for (Line each : row.items) {
            items.add(new Item(each.sku, each.quantity, each.cents));
          }
          return Orders_OrderTuple.builder()
              .id(row.id)
              .placed(row.placed)
              .status(row.status)
              .items(items)
              .build();
        },
        order -> {
          long sum = sum(order.id(), order.placed(), order.status());
          for (Item item : order.items()) {
            sum += item.sku().length() + item.quantity() * item.cents();
          }
          return sum;
        });
  }

  @Override
  public Pojo<Row> pojo() {
    return new Pojo<>(
        Row.class,
        List.of(Instant.class, Status.class, Line.class),
        i -> row(rows[i].id, rows[i].placed, rows[i].status, lines(rows[i])),
        row -> sum(row.id, row.placed, row.status) + sum(row.items));
  }

  @Override
  @SuppressWarnings({"EnumOrdinal", "JavaInstantGetSecondsGetNano"})
  public Protobuf<Protos.Order> protobuf() {
    Status[] statuses = Status.values();
    return new Protobuf<>(
        Protos.Order.parser(),
        i -> {
          Row row = rows[i];
          Protos.Order.Builder order =
              Protos.Order.newBuilder()
                  .setId(row.id)
                  .setPlacedSeconds(row.placed.getEpochSecond())
                  .setPlacedNanos(row.placed.getNano())
                  .setStatusValue(row.status.ordinal());
          for (Line each : row.items) {
            order.addItems(
                Protos.Order.Item.newBuilder()
                    .setSku(each.sku)
                    .setQuantity(each.quantity)
                    .setCents(each.cents));
          }
          return order.build();
        },
        order -> {
          Instant placed = Instant.ofEpochSecond(order.getPlacedSeconds(), order.getPlacedNanos());
          long sum = sum(order.getId(), placed, statuses[order.getStatusValue()]);
          for (Protos.Order.Item item : order.getItemsList()) {
            sum += item.getSku().length() + item.getQuantity() * item.getCents();
          }
          return sum;
        });
  }
}
