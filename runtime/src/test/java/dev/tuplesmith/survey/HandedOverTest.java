package dev.tuplesmith.survey;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;
import dev.tuplesmith.fixtures.Declaring;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.TopologyBuilder;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check follows what a typed stream leaves to Kryo. */
@SuppressWarnings("UnusedVariable") // Only serializers read the fields.
class HandedOverTest {
  @TempDir Path folder;
  private final Config conf = new Config();

  HandedOverTest() {
    conf.setNumWorkers(2);
  }

  interface Payment {}

  static final class Card implements Payment {
    String number = "4111";
  }

  static class Order {
    @Nullable Payment payment = new Card();
  }

  @StreamSchema
  record Sale(Order order) {}

  @StreamSchema
  @Subtypes(Card.class)
  record ListedSale(Order order) {}

  @StreamSchema
  record Paid(@Open Payment payment) {}

  interface Command {}

  @StreamSchema
  record Stop() implements Command {}

  @StreamSchema
  record Request(@Open Command command) {}

  static final class Money implements Serializable {
    private static final long serialVersionUID = 1;

    private Object readResolve() {
      return this;
    }
  }

  record Line(Map<String, Money> prices) {}

  @StreamSchema
  record Invoice(List<Line> lines) {}

  static final class LazyKey {
    Side unit;
    int hash;

    @Override
    public int hashCode() {
      if (hash == 0) {
        hash = Objects.hashCode(unit);
      }
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof LazyKey that && unit == that.unit;
    }
  }

  enum Side {
    LEFT
  }

  static final class EagerKey {
    final Side side;
    final int hash;

    EagerKey(Side side) {
      this.side = side;
      hash = side.hashCode();
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof EagerKey that && side == that.side;
    }
  }

  @StreamSchema
  record Counts(Map<LazyKey, Long> lazy, Map<EagerKey, Long> eager) {}

  private static StormTopology typed(Schema<?> schema) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", Declaring.spout(schema.stream()::declare));
    builder.setBolt("sink", new TestGlobalCount()).globalGrouping("source");
    return builder.createTopology();
  }

  private TopologyReport report(Schema<?> schema) {
    return TopologyCheck.report(typed(schema), conf);
  }

  @Test
  void typingAStreamDoesNotSilenceWhatASurveySaw() throws IOException {
    Survey untyped = Emitting.survey(Emitting.source("order"), folder, new Order());

    assertThat(
            TopologyCheck.report(typed(HandedOverTest_SaleTuple.SCHEMA), conf, untyped).findings())
        .singleElement()
        .asString()
        .contains(Card.class.getName(), "Sale.order.payment", "List it in @Subtypes");

    Schema<ListedSale> advised = HandedOverTest_ListedSaleTuple.SCHEMA;
    TopologyReport report = TopologyCheck.report(typed(advised), conf, untyped);
    assertThat(report.findings()).isEmpty();
    assertThat(report.warnings()).isEmpty();
    List<Object> read = new StormWire(conf).send(advised.values(new ListedSale(new Order())));
    assertThat(advised.from(read).order.payment).isInstanceOf(Card.class);
  }

  @Test
  void anInterfaceWithNoClassThatCanTravelIsAFaultUnlessItMayBeNull() {
    assertThat(report(HandedOverTest_PaidTuple.SCHEMA).findings())
        .singleElement()
        .asString()
        .contains("in Paid.payment");
    assertThat(report(HandedOverTest_SaleTuple.SCHEMA).findings()).isEmpty();
    assertThat(report(HandedOverTest_SaleTuple.SCHEMA).warnings())
        .singleElement()
        .asString()
        .contains("in Sale.order.payment");
    assertThat(report(HandedOverTest_RequestTuple.SCHEMA).findings()).isEmpty();

    conf.registerSerialization(Card.class);
    assertThat(report(HandedOverTest_PaidTuple.SCHEMA).findings()).isEmpty();
  }

  @Test
  void aClassWithAHookIsFoundAtAnyDepthWithoutASurvey() {
    Schema<Invoice> schema = HandedOverTest_InvoiceTuple.SCHEMA;
    assertThat(report(schema).findings())
        .singleElement()
        .asString()
        .contains("$Money, in Invoice.lines[].prices[]", "with " + JavaSerializer.class.getName());

    conf.setNumWorkers(1);
    assertThat(report(schema).findings()).isEmpty();
    assertThat(report(schema).warnings())
        .extracting(Finding::tag)
        .containsExactly(Finding.Tag.UNWRITABLE_TYPE);
  }

  @Test
  void aKeyThatKeepsTheHashOfAnEnumIsAFault() {
    assertThat(report(HandedOverTest_CountsTuple.SCHEMA).findings())
        .extracting(Finding::toString)
        .satisfiesExactly(
            lazy ->
                assertThat(lazy)
                    .contains("UNSTABLE_KEY", "LazyKey keeps its hash in the field 'hash'"),
            eager -> assertThat(eager).contains("UNSTABLE_KEY", "EagerKey keeps its hash"));
  }

  @SuppressWarnings("serial")
  static final class Receipt implements Serializable {
    Payment payment = new Card();
    Object stamp = new Stamp(1);

    private void writeObject(ObjectOutputStream out) throws IOException {
      out.defaultWriteObject();
    }
  }

  static class Mark {
    Mark(int unused) {}
  }

  @SuppressWarnings("serial")
  static final class Stamp extends Mark implements Serializable {
    Stamp(int number) {
      super(number);
    }
  }

  @StreamSchema
  record Filed(Receipt receipt) {}

  @Test
  void whatJavaSerializationMeetsInsideAClassIsJudgedToo() throws IOException {
    conf.registerSerialization(Receipt.class, JavaSerializer.class);
    Survey survey = Emitting.survey(Emitting.source("receipt"), folder, new Receipt());

    assertThat(
            TopologyCheck.report(typed(HandedOverTest_FiledTuple.SCHEMA), conf, survey).findings())
        .extracting(Finding::toString)
        .satisfiesExactlyInAnyOrder(
            card -> assertThat(card).contains("cannot write", "Filed.receipt.payment"),
            stamp -> assertThat(stamp).contains("Mark has no constructor", "Filed.receipt.stamp"));
  }
}
