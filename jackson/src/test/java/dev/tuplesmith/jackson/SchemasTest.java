package dev.tuplesmith.jackson;

import static dev.tuplesmith.jackson.Json.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.jackson.Order.Item;
import dev.tuplesmith.jackson.Order.Status;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NullUnmarked
// Codecs read the fields.
@SuppressWarnings("UnusedVariable")
class SchemasTest {
  private static final Order ORDER =
      OrderTuple.builder().orderId(7).status(Status.NEW).items(List.of(new Item("tea", 2))).build();
  private static final String JSON =
      "{'order_id':7,'status':'NEW','items':[{'sku':'tea','quantity':2}],'note':null,'coupon':null,'retries':3}";

  @Test
  void namesAreTheSchemas() throws IOException {
    PLAIN.assertBothWays(Order.class, ORDER, JSON);
  }

  @Test
  void jacksonFindsTheModule() throws IOException {
    new Json(new ObjectMapper().findAndRegisterModules()).assertBothWays(Order.class, ORDER, JSON);
  }

  @Test
  void aliasesAndDefaultsAreTheSchemas() throws IOException {
    String least = "{'number':7,'status':'NEW','items':[{'quantity':2.0,'sku':'tea'}]}";

    assertThat(PLAIN.read(least, Order.class)).isEqualTo(ORDER);
    assertThat(PLAIN.read(JSON.replace(":3", ":null"), Order.class)).isEqualTo(ORDER);
  }

  record Envelope(Order first, Map<String, List<Order>> more) {}

  @Test
  void aSchemaStandsInsideOtherClasses() throws IOException {
    PLAIN.assertBothWays(
        Envelope.class,
        new Envelope(ORDER, Map.of("a", List.of(ORDER))),
        "{'first':%s,'more':{'a':[%s]}}".formatted(JSON, JSON));
  }

  @Test
  void aValueGoesThroughJacksonsTree() throws IOException {
    ObjectMapper mapper = PLAIN.mapper();

    assertThat(mapper.treeToValue(mapper.valueToTree(ORDER), Order.class)).isEqualTo(ORDER);
    assertThat(mapper.convertValue(mapper.convertValue(ORDER, Map.class), Order.class))
        .isEqualTo(ORDER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'order_id':7,  | ``                 | order_id: it is required, but is missing
          :7             | :7.5               | order_id: expected a whole number that fits a long, found 7.5
          :7             | :1e999999999       | order_id: expected a whole number that fits a long, found 1E+999999999
          :7             | :null              | order_id: it is required, but is null
          :7             | :''                | order_id: it is required, but is null
          'NEW'          | 'OLD'              | status: Cannot deserialize
          :2}            | :2.5}              | items[0].quantity: expected a whole number that fits an int, found 2.5
          :2}            | :3000000000}       | items[0].quantity:
          'sku':'tea',   | ``                 | items[0].sku: it is required
          'tea'          | 'tea','sku':'mate' | sku: it is given twice
          :3}            | :3,'status':'NEW'} | status: it is given twice
          }]             | },null]            | items[1]: expected Item, found null
          """)
  void anErrorSaysWhatIsWrongAndWhere(String good, String bad, String message) {
    assertThatThrownBy(() -> PLAIN.read(JSON.replace(good, bad), Order.class))
        .isInstanceOfSatisfying(
            JsonProcessingException.class, e -> assertThat(Errors.describe(e)).contains(message));
  }

  record Outside(int count, Instant at) {}

  @Test
  void nothingChangesOutsideASchema() throws IOException {
    PLAIN.read(JSON, Order.class);

    assertThat(PLAIN.read("{'count':7.5,'count':8.5}", Outside.class).count()).isEqualTo(8);
    assertThatThrownBy(() -> PLAIN.write(new Outside(1, Instant.EPOCH)))
        .hasMessageContaining("not supported by default");
  }

  @Test
  void thePathStartsAtTheRoot() {
    String json = "{'more':{'a':[" + JSON.replace("'tea'", "[]") + "]}}";

    assertThatThrownBy(() -> PLAIN.read(json, Envelope.class))
        .isInstanceOfSatisfying(
            JsonMappingException.class,
            e ->
                assertThat(e.getPath())
                    .map(step -> Objects.toString(step.getFieldName(), "" + step.getIndex()))
                    .containsExactly("more", "a", "0", "items", "0", "sku"));
  }

  @Test
  void whatIsNoObjectIsRefused() {
    assertThatThrownBy(() -> PLAIN.read("[1]", Order.class))
        .isInstanceOf(MismatchedInputException.class);
    for (int length = 1; length < JSON.length(); length++) {
      String cut = JSON.substring(0, length);
      assertThatThrownBy(() -> PLAIN.read(cut, Order.class))
          .isInstanceOf(JsonProcessingException.class);
    }
  }

  @StreamSchema
  record Range(int from, int to) {
    Range {
      if (from > to) {
        throw new IllegalArgumentException("it runs backwards");
      }
    }
  }

  @Test
  void aConstructorMayRefuseTheValues() {
    assertThatThrownBy(() -> PLAIN.read("{'from':2,'to':1}", Range.class))
        .isInstanceOf(MismatchedInputException.class)
        .hasRootCauseMessage("it runs backwards");
  }

  @StreamSchema
  interface Word {
    String text();
  }

  record Rated(String text, int stars) implements Word {}

  @Test
  void aUsersImplementationIsWrittenAsItsSchemaUnlessItHoldsMore() throws IOException {
    assertThat(PLAIN.write((Word) () -> "a")).isEqualTo("{'text':'a'}");
    assertThat(PLAIN.write(new Rated("a", 5))).isEqualTo("{'text':'a','stars':5}");
  }

  @StreamSchema
  static final class Node {
    private int weight;
    private String label = "unnamed";
    private Node next;
  }

  @Test
  void aClassKeepsWhatItsConstructorSet() throws IOException {
    assertThat(PLAIN.write(PLAIN.read("{'weight':1,'next':{'weight':2,'label':null}}", Node.class)))
        .isEqualTo("{'weight':1,'label':'unnamed','next':{'weight':2,'label':null,'next':null}}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "{'weight':null}", "{'weight':1,'next':{}}"})
  void aClassHasRequiredFieldsToo(String json) {
    assertThatThrownBy(() -> PLAIN.read(json, Node.class))
        .hasMessageContainingAll("it is required", "weight");
  }

  @StreamSchema
  interface Sensor {
    @StreamField(aliases = "n")
    int count();

    Optional<Instant> at();
  }

  /** Alone, a schema of scalars takes a quicker way than in a class that holds it. */
  record Held(Sensor it) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'at':'1970-01-01T00:00:00Z','n':'1'} | {'count':1,'at':'1970-01-01T00:00:00Z'}
          {'count':1}                           | {'count':1,'at':null}
          {}                                    | count: it is required, but is missing
          {'count':null}                        | count: it is required, but is null
          {'count':1.5}                         | count: expected a whole number
          {'count':1,'count':2}                 | count: it is given twice
          {'at':null,'count':1,'at':null}       | at: it is given twice
          {'count':1,'other':{}}                | other: Unrecognized
          """)
  void aSchemaOfScalarsKeepsTheSameRules(String json, String outcome) {
    assertThat(outcomeOf(json, Sensor.class)).contains(outcome);
    assertThat(outcomeOf("{'it':" + json + "}", Held.class)).contains(outcome);
  }

  private static String outcomeOf(String json, Class<?> type) {
    try {
      return PLAIN.write(PLAIN.read(json, type));
    } catch (IOException e) {
      return Errors.describe((JsonProcessingException) e);
    }
  }

  record Page(@Default("10") int size) {}

  @StreamSchema
  record Query(@Default("3") int tries, @Default("all") String scope, Page page) {}

  @StreamSchema
  static final class Limits {
    @Default("3")
    public int tries;

    @Default public long bytes = 9;

    @Default("all")
    public @Nullable String scope;
  }

  @Test
  void recordsAndClassesHaveDefaultsToo() throws IOException {
    assertThat(PLAIN.read("{'page':{}}", Query.class)).isEqualTo(new Query(3, "all", new Page(10)));
    assertThat(PLAIN.read("{'tries':null,'scope':null,'page':{'size':0}}", Query.class))
        .isEqualTo(new Query(3, "all", new Page(0)));
    assertThat(PLAIN.write(PLAIN.read("{}", Limits.class)))
        .isEqualTo("{'tries':3,'bytes':9,'scope':'all'}");
    assertThat(PLAIN.write(PLAIN.read("{'tries':null,'bytes':null,'scope':null}", Limits.class)))
        .isEqualTo("{'tries':3,'bytes':9,'scope':null}");
  }

  @Test
  void noSettingTakesAwayADefault() throws IOException {
    JsonInclude.Value terse = JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, null);
    Json json =
        Json.with(
            builder ->
                builder
                    .defaultPropertyInclusion(terse)
                    .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES));

    assertThat(json.read("{'order_id':7,'status':'NEW','items':[]}", Order.class).retries())
        .isEqualTo(3);
    assertThat(json.write(new Limits())).isEqualTo("{'tries':0,'bytes':9,'scope':null}");
  }

  @Test
  void aClassCanBeUpdated() throws IOException {
    Node node = PLAIN.read("{'weight':1}", Node.class);

    assertThat(PLAIN.mapper().readerForUpdating(node).<Node>readValue("{\"label\":\"a\"}"))
        .isSameAs(node);
    assertThat(PLAIN.write(node)).isEqualTo("{'weight':1,'label':'a','next':null}");
  }

  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  static final class User {
    private long userId;
    private boolean admin;
    private String passwordHash = "hash";
    private String cardNumber;

    public long getUserId() {
      return userId;
    }

    public void setUserId(long userId) {
      this.userId = userId;
    }

    public String getCardNumber() {
      return "****" + cardNumber.substring(4);
    }
  }

  @Test
  void aClassShowsAndTakesOnlyWhatItDoesToJackson() throws IOException {
    User user = PLAIN.read("{'user_id':'7','card_number':'12345678'}", User.class);

    assertThat(PLAIN.write(user)).isEqualTo("{'user_id':7,'card_number':'****5678'}");
    assertThatThrownBy(() -> PLAIN.read("{'user_id':7,'admin':true}", User.class))
        .isInstanceOf(UnrecognizedPropertyException.class);
  }
}
