package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.jackson.DeadLetterTuple;
import dev.tuplesmith.jackson.JsonMessage;
import dev.tuplesmith.jackson.JsonMessageTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.testing.FeederSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** The examples of docs/how-do-i.md do what the page says. */
class RecipesTest {
  private static final Sale TEA = new Sale("tea", 500);
  private static final Sale PIANO = new Sale("pianos", 900_000);

  @Test
  void aPlainBoltReadsAnUntypedStream() {
    Fields fields = new Fields("till", "cents", "shop");
    try (BoltHarness bolt = BoltHarness.of(new AddTax()).input(fields).start()) {
      bolt.send(new Values("front", 500, "tea"));

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).containsExactly(new Sale("tea", 600));
    }
  }

  @Test
  void readsJsonFromKafka() {
    FeederSpout kafka = new FeederSpout(new Fields("topic", "partition", "offset", "key", "value"));
    StormTopology topology =
        ParseSales.topology(
                kafka, new Drain<>(JsonMessageTuple.SCHEMA), new Drain<>(DeadLetterTuple.SCHEMA))
            .createTopology();
    try (TopologyHarness app = TopologyHarness.of(topology).replace("kafka").start()) {
      app.send(
          "kafka",
          "default",
          new Values("sales", 0, 1L, null, "{\"shop\": \"tea\", \"cents\": 500}"));
      app.send("kafka", "default", new Values("sales", 0, 2L, null, null));

      assertThat(app.emitted("format", JsonMessageTuple.SCHEMA))
          .map(JsonMessage::message)
          .containsExactly("{\"shop\":\"tea\",\"cents\":500}");
      assertThat(app.emitted("parse", DeadLetter.stream()))
          .map(letter -> letter.origin().get("offset"))
          .containsExactly("2");
      assertThat(app.acked()).hasSize(2);
    }
  }

  private static final class Drain<T> extends TypedBolt {
    private static final long serialVersionUID = 1;

    private final Schema<T> schema;

    Drain(Schema<T> schema) {
      this.schema = schema;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(schema, value -> {});
    }
  }

  @Test
  void fieldsMayBeMissing() {
    Customer customer =
        CustomerTuple.from(TestTuples.untyped(new Fields("customer-id"), new Values(7)));

    assertThat(customer).isEqualTo(CustomerTuple.of(7, Optional.empty(), "unknown"));
  }

  @Test
  void emitsOnSeveralStreams() {
    try (BoltHarness bolt = BoltHarness.of(new SplitBySize()).input(SaleTuple.SCHEMA).start()) {
      bolt.send(SaleTuple.SCHEMA, TEA);
      bolt.send(SaleTuple.SCHEMA, PIANO);

      assertThat(bolt.emitted(SplitBySize.SMALL)).containsExactly(TEA);
      assertThat(bolt.emitted(SplitBySize.LARGE)).containsExactly(PIANO);
    }
  }

  @Test
  void readsSeveralStreams() {
    try (BoltHarness bolt =
        BoltHarness.of(new Ledger())
            .input("tills", SaleTuple.SCHEMA.stream())
            .input("returns", RefundTuple.SCHEMA.stream())
            .start()) {
      bolt.send(SaleTuple.SCHEMA, TEA);
      bolt.send(RefundTuple.SCHEMA, new Refund("tea", 200, "cold"));

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).containsExactly(TEA, new Sale("tea", -200));
    }
  }

  @Test
  void rejectsWhatIsNotASale() {
    try (BoltHarness bolt = BoltHarness.of(new Validate()).input(SaleTuple.FIELDS).start()) {
      Tuple bad = bolt.send(new Values("tea", "five dollars"));

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).isEmpty();
      assertThat(bolt.emitted(Validate.REJECTED).get(0).cause()).contains("cents");
      assertThat(bolt.acked()).containsExactly(bad);
    }
  }

  @Test
  void holdsTuplesUntilATick() {
    try (BoltHarness bolt = BoltHarness.of(new Subtotals()).input(SaleTuple.SCHEMA).start()) {
      Tuple first = bolt.send(SaleTuple.SCHEMA, TEA);
      Tuple second = bolt.send(SaleTuple.SCHEMA, TEA);
      assertThat(bolt.pending()).containsExactly(first, second);

      bolt.tick();

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).containsExactly(new Sale("tea", 1000));
      assertThat(bolt.emits().get(0).anchors()).containsExactly(first, second);
      assertThat(bolt.acked()).containsExactly(first, second);
    }
  }

  @Test
  void keepsValuesInState() {
    try (BoltHarness bolt = BoltHarness.of(new LargestSale()).input(SaleTuple.SCHEMA).start()) {
      List.of(500L, 400L, 600L).forEach(n -> bolt.send(SaleTuple.SCHEMA, new Sale("tea", n)));

      assertThat(bolt.emitted(SaleTuple.SCHEMA)).map(Sale::cents).containsExactly(500L, 600L);
    }
  }

  @Test
  void sealedAndOpaqueFieldsNeedNoRegistration() {
    Payment payment = new Payment(500, new Payment.Transfer("12-34", List.of("tea")));
    Greeting greeting = new Greeting("Olá", Locale.forLanguageTag("pt-BR"));

    assertThat(PaymentTuple.SCHEMA.from(sent(PaymentTuple.values(payment)))).isEqualTo(payment);
    assertThat(GreetingTuple.SCHEMA.from(sent(GreetingTuple.values(greeting)))).isEqualTo(greeting);
  }

  @StreamSchema
  interface Member extends Customer {
    int points();
  }

  @StreamSchema
  record Visit(Customer customer) {}

  @Test
  void aChildSchemaArrivesWholeInAFieldOfItsParent() {
    Member member = RecipesTest_MemberTuple.builder().id(7).points(3).build();

    List<Object> arrived = sent(RecipesTest_VisitTuple.values(new Visit(member)));

    assertThat(RecipesTest_VisitTuple.SCHEMA.from(arrived).customer()).isEqualTo(member);
  }

  static List<Object> sent(List<Object> values) {
    byte[] bytes = new KryoValuesSerializer(Utils.readDefaultConfig()).serialize(values);
    return new KryoValuesDeserializer(Utils.readDefaultConfig()).deserialize(bytes);
  }
}
