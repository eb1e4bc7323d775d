package program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.io.Input;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.context.TupleImpl;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.jackson.TuplesmithModule;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import kit.Dump;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.topology.TopologyBuilder;

/** The annotations, the generated class, JSON and the context classes. */
final class SchemaUsage {
  @StreamSchema(naming = Naming.SNAKE_CASE, name = "clicks")
  record Click(
      String userId,
      @StreamField(value = "partial-count", aliases = "n") long count,
      @JsonProperty("at") Instant clickedAt) {}

  @StreamSchema(
      naming = Naming.KEBAB_CASE,
      order = {" ", "page-url"})
  interface Visit {
    String getPageUrl();

    @StreamField(" ")
    @StreamField.Blank
    boolean isBlank();
  }

  @StreamSchema
  interface Shipment extends Order {
    String carrier();
  }

  private SchemaUsage() {}

  static void check() throws IOException {
    namesFieldsAsAsked();
    buildsValues();
    hidesSecrets();
    readsAndWritesJson();
    makesTuplesOutsideAWorker();
  }

  private static void namesFieldsAsAsked() {
    assertThat(SchemaUsage_ClickTuple.FIELDS)
        .containsExactly("user_id", "partial-count", "clicked_at");
    assertThat(SchemaUsage_VisitTuple.FIELDS).containsExactly(" ", "page-url");
    assertThat(SchemaUsage_VisitTuple.builder().blank(true).pageUrl("/").toValues())
        .containsExactly(true, "/");
  }

  private static void buildsValues() {
    Order order = OrderTuple.builder(Orders.paid()).note("fragile").build();
    List<Object> shipment = SchemaUsage_ShipmentTuple.builder(order).carrier("post").toValues();
    Plain plain = Plain.sample();
    Plain copy = PlainTuple.SCHEMA.copy(plain);

    assertThat(order.retries()).isEqualTo(3);
    assertThat(SchemaUsage_ShipmentTuple.SCHEMA.from(shipment).note()).isEqualTo("fragile");
    assertThat(copy).isNotSameAs(plain);
    assertThat(Dump.of(copy)).isEqualTo(Dump.of(plain));
    assertThatThrownBy(
            () ->
                OrderTuple.builder(order)
                    .items(List.of(new Order.Item(null, 1, List.of())))
                    .build())
        .isInstanceOf(InvalidValueException.class);
    assertThatThrownBy(() -> OrderTuple.from(TestTuples.tick()))
        .isInstanceOf(SchemaMismatchException.class);
  }

  private static void hidesSecrets() {
    Login login = new Login("ada", "secret");

    assertThat(login).hasToString("Login[user=ada, password=<hidden>]");
    assertThat(LoginTuple.values(login)).hasToString("[ada, <hidden>]");
  }

  private static void readsAndWritesJson() throws IOException {
    ObjectMapper json = JsonMapper.builder().addModule(new TuplesmithModule()).build();
    ObjectMapper found = new ObjectMapper().findAndRegisterModules();
    String text = "{\"user_id\":\"ada\",\"partial-count\":2,\"at\":\"1970-01-01T00:00:00Z\"}";
    Click click = new Click("ada", 2, Instant.EPOCH);

    assertThat(json.writeValueAsString(click)).isEqualTo(text);
    assertThat(json.readValue(text.replace("partial-count", "n"), Click.class)).isEqualTo(click);
    assertThat(json.readValue(json.writeValueAsString(Orders.paid()), Order.class))
        .isEqualTo(Orders.paid());
    assertThat(found.readValue("{\"word\":\"tea\"}", Word.class)).isEqualTo(WordTuple.of("tea"));
    assertThatThrownBy(() -> json.readValue("{}", Word.class))
        .isInstanceOf(MismatchedInputException.class);
  }

  private static void makesTuplesOutsideAWorker() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("sales", new Source<>(SaleTuple.SCHEMA));
    builder.setBolt("till", new WiringUsage.Drop()).shuffleGrouping("sales");
    GeneralTopologyContext context =
        GeneralTopologyContext.of(builder.createTopology(), new Config());
    Sale sale = new Sale("north", 1, 100);
    MessageId id = MessageId.childOf(List.of(), new Random(1));

    TupleImpl tuple =
        SaleTuple.toTuple(sale, context, context.getComponentTasks("sales").get(0), "default", id);
    byte[] stored = new KryoTupleSerializer(context.getConf(), context).serialize(tuple);

    assertThat(
            SaleTuple.from(
                new KryoTupleDeserializer(context.getConf(), context).deserialize(stored)))
        .isEqualTo(sale);
    assertThat(context.getSchema("sales", "default")).contains(SaleTuple.SCHEMA);
    assertThat(context.getTargets("sales").get("default")).containsKey("till");
    assertThatThrownBy(() -> MessageId.deserialize(new Input(new byte[] {1})))
        .isInstanceOf(WireFormatException.class);
  }
}
