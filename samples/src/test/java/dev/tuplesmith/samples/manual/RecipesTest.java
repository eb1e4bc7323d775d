package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.FormatJson;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.TypedTopology;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.storm.kafka.bolt.KafkaBolt;
import org.apache.storm.kafka.bolt.mapper.FieldNameBasedTupleToKafkaMapper;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** The examples of docs/recipes.md, and of other pages, do what the manual says. */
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
  void writesJsonForKafka() {
    Properties producer = new Properties();
    TypedTopology app = new TypedTopology();
    Flow<Sale> sales = app.spout("sales", new HarnessTest.SaleSpout(), 1).output(SaleTuple.SCHEMA);
    var formatter = new FormatJson<>(SaleTuple.SCHEMA, ObjectMapper::new);
    var format = app.bolt("format", formatter.keyedBy(SaleTuple.Keys.SHOP), 1);
    format.from(sales.shuffled());
    var kafka = new KafkaBolt<>().withProducerProperties(producer).withTopicSelector("sales");
    app.bolt("kafka", kafka, 1).from(format.untypedOutput("default").shuffled());

    try (TopologyHarness run = TopologyHarness.of(app.build(Map.of())).replace("kafka").start()) {
      run.drainSpouts();

      Tuple tuple = run.received("kafka").get(0).tuple();
      var kafkas = new FieldNameBasedTupleToKafkaMapper<String, String>();
      assertThat(kafkas.getKeyFromTuple(tuple)).isEqualTo("north");
      assertThat(kafkas.getMessageFromTuple(tuple)).isEqualTo("{\"shop\":\"north\",\"cents\":100}");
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
