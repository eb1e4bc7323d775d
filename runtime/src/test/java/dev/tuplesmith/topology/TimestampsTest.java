package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class TimestampsTest {
  @StreamSchema
  record Stamps(
      long millis, Instant instant, Date date, OffsetDateTime offset, ZonedDateTime zoned) {}

  @StreamSchema
  record Span(long length, long millis) {}

  static final class Lengths extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;
    private static final TypedStream<Span> SPANS = TimestampsTest_SpanTuple.SCHEMA.stream();

    private transient OutputCollector collector;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void execute(TupleWindow window) {
      window.get().forEach(tuple -> SPANS.emit(collector, SPANS.schema().from(tuple)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      SPANS.reads(declarer);
      SPANS.declare(declarer);
    }
  }

  static final class ItemsPerMinute extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;
    private static final TypedStream<WordCount> TOTALS = WordCountTuple.SCHEMA.stream();

    private transient OutputCollector collector;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void execute(TupleWindow window) {
      List<Order> orders = window.get().stream().map(OrderTuple::from).toList();
      int items = orders.stream().mapToInt(order -> order.items().size()).sum();
      TOTALS.emit(collector, WordCountTuple.of("items", items));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      OrderTuple.SCHEMA.reads(declarer);
      TOTALS.declare(declarer);
    }
  }

  @Test
  void everyTimeTypeGivesEpochMillis() {
    Schema<Stamps> schema = TimestampsTest_StampsTuple.SCHEMA;
    Instant at = Instant.ofEpochMilli(1_700_000_000_123L).plusNanos(999);
    ZonedDateTime zoned = at.atZone(ZoneOffset.ofHours(-5));
    Tuple tuple =
        TestTuples.of(
            schema,
            new Stamps(at.toEpochMilli(), at, Date.from(at), zoned.toOffsetDateTime(), zoned));

    assertThat(schema.fields().toList())
        .map(field -> Timestamps.of(schema.key(field)).extractTimestamp(tuple))
        .containsOnly(1_700_000_000_123L);
  }

  @Test
  void aFieldThatIsNoTimeOrMayBeNullIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Timestamps.of(KeyedTuple.Keys.NUMBER))
        .withMessageStartingWith("Keyed.number has the type int.");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Timestamps.of(KeyedTuple.Keys.PARENT))
        .withMessageStartingWith("Keyed.parent has the type long?.");
  }

  @Test
  void windowsHoldOnlyTuplesThatTheyCanReadAndTheOthersAreReported() {
    BaseWindowedBolt windowed =
        new ItemsPerMinute()
            .withTumblingWindow(BaseWindowedBolt.Duration.minutes(1))
            .withTimestampExtractor(Timestamps.of(OrderTuple.Keys.PLACED));
    windowed.withLag(BaseWindowedBolt.Duration.seconds(5));
    List<Object> misfit = new ArrayList<>(placedAt(20));
    misfit.set(OrderTuple.FIELDS.fieldIndex("id"), "seven");
    misfit.set(OrderTuple.FIELDS.fieldIndex("items"), new ArrayList<>());
    Config conf = new Config();
    conf.setMessageTimeoutSecs(300);
    conf.registerSerialization(Instant.class);
    conf.registerSerialization(Order.Status.class);

    try (BoltHarness bolt = BoltHarness.of(windowed).conf(conf).input(OrderTuple.FIELDS).start()) {
      List<Tuple> late = List.of(bolt.send(misfit), bolt.send(placedAt(Long.MAX_VALUE / 500)));
      bolt.advanceWatermark();
      assertThat(bolt.acked()).isEqualTo(late);
      assertThat(bolt.errors())
          .hasSize(2)
          .allSatisfy(error -> assertThat(error).hasMessageContaining("counts as late"));

      List.of(10, 50, 70).forEach(second -> bolt.send(placedAt(second)));
      bolt.advanceWatermark();

      assertThat(bolt.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("items", 2));
      assertThat(bolt.emits().get(0).anchors()).hasSize(2);
    }
  }

  @Test
  void anotherFieldMayBeNullOrMissing() {
    TimestampExtractor time = Timestamps.of(TimestampsTest_StampsTuple.Keys.MILLIS);
    Fields all = TimestampsTest_StampsTuple.FIELDS;

    assertThat(
            List.of(
                TestTuples.untyped(all, new Values(7L, null, null, null, null)),
                TestTuples.untyped(all, new Values(7, Instant.EPOCH, null, null, null)),
                TestTuples.untyped(new Fields("other", "millis"), new Values(1L, 7L))))
        .map(time::extractTimestamp)
        .containsOnly(7L);
  }

  @Test
  void aTimestampThatIsNullMissingOrUnderAnotherNameIsNotUsable() {
    TimestampExtractor time = Timestamps.of(TimestampsTest_StampsTuple.Keys.MILLIS);
    List<Object> swapped = TimestampsTest_SpanTuple.values(new Span(1, 2));

    assertThat(
            List.of(
                TestTuples.untyped(new Fields("millis"), new Values((Object) null)),
                TestTuples.untyped(new Fields("other"), new Values(7L)),
                TestTuples.untyped(new Fields("millis", "length"), swapped)))
        .map(time::extractTimestamp)
        .containsOnly(-1L);
  }

  @Test
  void aWindowThatSaysWhatItReadsGetsJustTheTuplesThatFitThat() {
    BaseWindowedBolt windowed =
        new Lengths()
            .withTumblingWindow(BaseWindowedBolt.Duration.seconds(1))
            .withTimestampExtractor(Timestamps.of(TimestampsTest_StampsTuple.Keys.MILLIS));

    try (BoltHarness bolt =
        BoltHarness.of(windowed).input(new Fields("millis", "length", "date")).start()) {
      bolt.send(new Values(100L, 1L, null));
      bolt.send(new Values(200L, 2L, "no date"));
      bolt.send(new Values(300L, null, null));
      bolt.send(new Values("noon", 4L, null));
      bolt.send(new Values(5_500L, 5L, null));
      bolt.advanceWatermark();

      assertThat(bolt.emitted(TimestampsTest_SpanTuple.SCHEMA))
          .map(Span::length)
          .containsExactly(1L, 2L);
      assertThat(bolt.errors()).hasSize(2);
    }
  }

  private static List<Object> placedAt(long second) {
    return OrderTuple.builder(Orders.paid()).placed(Instant.ofEpochSecond(second)).toValues();
  }

  @Test
  void aTickIsRefusedSinceItWouldStallTheWatermark() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Timestamps.of(OrderTuple.Keys.PLACED).extractTimestamp(TestTuples.tick()))
        .withMessageContaining("Set topology.tick.tuple.freq.secs to null");
  }
}
