package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Random;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** A market tick: a symbol, four integers and six doubles. */
final class Ticks implements Workload.WithProtobuf {
  @StreamSchema
  interface Tick {
    String symbol();

    long time();

    long sequence();

    int bidSize();

    int askSize();

    double bid();

    double ask();

    double last();

    double open();

    double high();

    double low();
  }

  public static final class Row {
    public String symbol = "";
    public long time;
    public long sequence;
    public int bidSize;
    public int askSize;
    public double bid;
    public double ask;
    public double last;
    public double open;
    public double high;
    public double low;

    Row copy() {
      Row copy = new Row();
      copy.symbol = symbol;
      copy.time = time;
      copy.sequence = sequence;
      copy.bidSize = bidSize;
      copy.askSize = askSize;
      copy.bid = bid;
      copy.ask = ask;
      copy.last = last;
      copy.open = open;
      copy.high = high;
      copy.low = low;
      return copy;
    }
  }

  private final Row[] rows = Rows.of(Ticks::randomRow, Row[]::new);

  private static Row randomRow(Random random) {
    Row row = new Row();
    row.symbol = Rows.letters(random, 'A', 26, random.nextInt(2, 6));
    row.time = 1_790_000_000_000L + random.nextInt(1_000_000_000);
    row.sequence = random.nextInt(50_000_000);
    row.bidSize = random.nextInt(1, 5000);
    row.askSize = random.nextInt(1, 5000);
    row.bid = random.nextInt(100, 100_000) / 100.0;
    row.ask = row.bid + 0.02;
    row.last = row.bid + 0.01;
    row.open = row.bid * 0.99;
    row.high = row.bid * 1.02;
    row.low = row.bid * 0.97;
    return row;
  }

  private static long sum(
      String symbol,
      long time,
      long sequence,
      int bidSize,
      int askSize,
      double bid,
      double ask,
      double last,
      double open,
      double high,
      double low) {
    return symbol.length()
        + time
        + sequence
        + bidSize
        + askSize
        + (long) (bid + ask + last + open + high + low);
  }

  @Override
  public Plain plain() {
    return new Plain(
        new Fields(
            "symbol",
            "time",
            "sequence",
            "bidSize",
            "askSize",
            "bid",
            "ask",
            "last",
            "open",
            "high",
            "low"),
        List.of(),
        i -> {
          Row row = rows[i];
          return new Values(
              row.symbol,
              row.time,
              row.sequence,
              row.bidSize,
              row.askSize,
              row.bid,
              row.ask,
              row.last,
              row.open,
              row.high,
              row.low);
        },
        values ->
            sum(
                (String) values.get(0),
                (Long) values.get(1),
                (Long) values.get(2),
                (Integer) values.get(3),
                (Integer) values.get(4),
                (Double) values.get(5),
                (Double) values.get(6),
                (Double) values.get(7),
                (Double) values.get(8),
                (Double) values.get(9),
                (Double) values.get(10)),
        tuple ->
            sum(
                tuple.getStringByField("symbol"),
                tuple.getLongByField("time"),
                tuple.getLongByField("sequence"),
                tuple.getIntegerByField("bidSize"),
                tuple.getIntegerByField("askSize"),
                tuple.getDoubleByField("bid"),
                tuple.getDoubleByField("ask"),
                tuple.getDoubleByField("last"),
                tuple.getDoubleByField("open"),
                tuple.getDoubleByField("high"),
                tuple.getDoubleByField("low")));
  }

  @Override
  public Typed<Tick> typed() {
    return new Typed<>(
        Ticks_TickTuple.SCHEMA,
        Ticks_TickTuple.Serializer::new,
        i -> {
          Row row = rows[i];
          return Ticks_TickTuple.builder()
              .symbol(row.symbol)
              .time(row.time)
              .sequence(row.sequence)
              .bidSize(row.bidSize)
              .askSize(row.askSize)
              .bid(row.bid)
              .ask(row.ask)
              .last(row.last)
              .open(row.open)
              .high(row.high)
              .low(row.low)
              .build();
        },
        value ->
            sum(
                value.symbol(),
                value.time(),
                value.sequence(),
                value.bidSize(),
                value.askSize(),
                value.bid(),
                value.ask(),
                value.last(),
                value.open(),
                value.high(),
                value.low()));
  }

  @Override
  public Pojo<Row> pojo() {
    return new Pojo<>(
        Row.class,
        List.of(),
        i -> rows[i].copy(),
        row ->
            sum(
                row.symbol,
                row.time,
                row.sequence,
                row.bidSize,
                row.askSize,
                row.bid,
                row.ask,
                row.last,
                row.open,
                row.high,
                row.low));
  }

  @Override
  public Protobuf<Protos.Tick> protobuf() {
    return new Protobuf<>(
        Protos.Tick.parser(),
        i -> {
          Row row = rows[i];
          return Protos.Tick.newBuilder()
              .setSymbol(row.symbol)
              .setTime(row.time)
              .setSequence(row.sequence)
              .setBidSize(row.bidSize)
              .setAskSize(row.askSize)
              .setBid(row.bid)
              .setAsk(row.ask)
              .setLast(row.last)
              .setOpen(row.open)
              .setHigh(row.high)
              .setLow(row.low)
              .build();
        },
        message ->
            sum(
                message.getSymbol(),
                message.getTime(),
                message.getSequence(),
                message.getBidSize(),
                message.getAskSize(),
                message.getBid(),
                message.getAsk(),
                message.getLast(),
                message.getOpen(),
                message.getHigh(),
                message.getLow()));
  }
}
