package dev.tuplesmith.jackson;

import static dev.tuplesmith.jackson.Json.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JacksonInject;
import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.JsonView;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.InjectableValues;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mapper's settings, and Jackson's annotations. */
@NullUnmarked
@SuppressWarnings({"JavaUtilDate", "UnusedVariable"})
class SettingsTest {
  record Author(String firstName) {}

  @StreamSchema
  record Post(long postId, Author writtenBy) {}

  private static final Post POST = new Post(1, new Author("Ada"));
  private static final String WITH_MORE = "{'postId':1,'writtenBy':{'firstName':'Ada','age':[3]}}";

  @Test
  void anUnknownPropertyFailsUnlessTheMapperOrTheCallSaysOtherwise() throws IOException {
    DeserializationFeature failing = DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES;
    ObjectReader lenient = PLAIN.mapper().readerFor(Post.class).without(failing);

    assertThatThrownBy(() -> PLAIN.read(WITH_MORE, Post.class))
        .isInstanceOfSatisfying(
            UnrecognizedPropertyException.class,
            e -> {
              assertThat(e.getPath())
                  .map(JsonMappingException.Reference::getFieldName)
                  .containsExactly("writtenBy", "age");
              assertThat(e.getKnownPropertyIds()).containsExactly("firstName");
            });
    assertThat(Json.with(b -> b.disable(failing)).read(WITH_MORE, Post.class)).isEqualTo(POST);
    assertThat(lenient.<Post>readValue(WITH_MORE.replace('\'', '"'))).isEqualTo(POST);
  }

  @Test
  void aProblemHandlerSeesAnUnknownProperty() throws IOException {
    List<String> seen = new ArrayList<>();
    DeserializationProblemHandler handler =
        new DeserializationProblemHandler() {
          @Override
          public boolean handleUnknownProperty(
              DeserializationContext context,
              JsonParser in,
              JsonDeserializer<?> by,
              Object bean,
              String name)
              throws IOException {
            return seen.add(name + in.readValueAsTree());
          }
        };

    assertThat(Json.with(b -> b.addHandler(handler)).read(WITH_MORE, Post.class)).isEqualTo(POST);
    assertThat(seen).containsExactly("age[3]");
  }

  @Test
  void namingCaseAndOrderApplyAtEveryDepth() throws IOException {
    Json.with(b -> b.propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE))
        .assertBothWays(Post.class, POST, "{'post-id':1,'written-by':{'first-name':'Ada'}}");
    Json anyCase = Json.with(b -> b.enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES));
    assertThat(anyCase.read("{'POSTID':1,'writtenby':{'FirstName':'Ada'}}", Post.class))
        .isEqualTo(POST);
    assertThat(Json.with(b -> b.enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)).write(BLANK))
        .startsWith("{'count':0,'label':'','note':null");
  }

  @StreamSchema
  interface Blank {
    int count();

    List<String> tags();

    @Nullable String note();

    OptionalInt size();

    @Default
    default String label() {
      return "none";
    }
  }

  private static final Blank BLANK =
      SettingsTest_BlankTuple.builder().count(0).tags(List.of()).label("").build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ALWAYS      | {'count':0,'tags':[],'note':null,'size':null,'label':''}
          NON_ABSENT  | {'count':0,'tags':[],'label':''}
          NON_EMPTY   | {'count':0,'label':''}
          NON_DEFAULT | {'label':''}
          """)
  void inclusionApplies(JsonInclude.Include rule, String json) throws IOException {
    JsonInclude.Value inclusion = JsonInclude.Value.construct(rule, rule);

    assertThat(Json.with(b -> b.defaultPropertyInclusion(inclusion)).write(BLANK)).isEqualTo(json);
  }

  interface Identified {
    @JsonProperty("ID")
    long getId();
  }

  @StreamSchema
  @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
  @JsonIgnoreProperties("legacy")
  @JsonPropertyOrder("display_name")
  interface Account extends Identified {
    @JsonAlias("nick")
    String getDisplayName();

    @JsonIgnore
    Optional<String> getCache();

    @JsonProperty(access = JsonProperty.Access.WRITE_ONLY)
    Optional<String> getPassword();

    @StreamField("mail")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    Optional<String> getAddress();
  }

  @Test
  void annotationsOnAccessorsApply() throws IOException {
    Account account =
        PLAIN.read("{'ID':1,'nick':'a','cache':'c','password':'p','legacy':{}}", Account.class);

    assertThat(account)
        .isEqualTo(
            SettingsTest_AccountTuple.builder().id(1).displayName("a").password("p").build());
    assertThat(PLAIN.write(account)).isEqualTo("{'display_name':'a','ID':1}");
  }

  @StreamSchema(order = {"y", "x"})
  @JsonIgnoreProperties(ignoreUnknown = true)
  record Swapped(
      @StreamField("x") @JsonProperty("first") int y,
      @StreamField("y") @JsonProperty(required = true) @Nullable String x) {}

  @Test
  void annotationsFollowTheAccessorOfARenamedField() throws IOException {
    PLAIN.assertBothWays(Swapped.class, new Swapped(1, "a"), "{'y':'a','first':1}");
    assertThatThrownBy(() -> PLAIN.read("{'first':1,'other':2}", Swapped.class))
        .hasMessageContaining("Missing required creator property 'y'");
  }

  static final class FromMillis extends StdConverter<Long, Instant> {
    @Override
    public Instant convert(Long millis) {
      return Instant.ofEpochMilli(millis);
    }
  }

  static final class Upper extends JsonDeserializer<String> {
    @Override
    public String deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return in.getText().toUpperCase(Locale.ROOT);
    }
  }

  record Code(@JsonValue String text) {
    @com.fasterxml.jackson.annotation.JsonCreator(
        mode = com.fasterxml.jackson.annotation.JsonCreator.Mode.DELEGATING)
    Code {}
  }

  @StreamSchema
  record Custom(
      @JsonSerialize(using = ToStringSerializer.class) long id,
      @JsonFormat(pattern = "dd.MM.yyyy") Date day,
      @JsonSerialize(contentUsing = ToStringSerializer.class)
          @JsonDeserialize(converter = FromMillis.class)
          Optional<Instant> at,
      @JsonDeserialize(using = Upper.class) String name,
      @JsonDeserialize(contentUsing = Upper.class) List<String> tags,
      List<Code> codes) {}

  @Test
  void aFieldCanBeHandedToJackson() throws IOException {
    Custom custom =
        new Custom(
            1,
            new Date(0),
            Optional.of(Instant.ofEpochMilli(5)),
            "A",
            List.of("B"),
            List.of(new Code("c")));
    String json =
        "{'id':'1','day':'01.01.1970','at':'1970-01-01T00:00:00.005Z','name':'A','tags':['B'],'codes':['c']}";

    assertThat(PLAIN.write(custom)).isEqualTo(json);
    assertThat(PLAIN.read(json.replaceAll("'1970.*Z'", "5").toLowerCase(Locale.ROOT), Custom.class))
        .isEqualTo(custom);
  }

  enum Level {
    @JsonProperty("lo")
    LOW,
    @JsonEnumDefaultValue
    OTHER
  }

  @StreamSchema
  record Alert(Level level) {}

  @Test
  void enumsAreSpeltAsTheMapperSays() throws IOException {
    Json anyCase = Json.with(b -> b.enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS));
    Json lenient =
        Json.with(
            b -> b.enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE));

    PLAIN.assertBothWays(Alert.class, new Alert(Level.LOW), "{'level':'lo'}");
    assertThat(anyCase.read("{'level':'other'}", Alert.class).level()).isEqualTo(Level.OTHER);
    assertThat(lenient.read("{'level':'new'}", Alert.class).level()).isEqualTo(Level.OTHER);
    assertThatThrownBy(() -> PLAIN.read("{'level':'new'}", Alert.class))
        .hasMessageContainingAll("lo", "level")
        .hasMessageNotContaining("LOW");
  }

  @StreamSchema
  static final class Bean {
    @JsonProperty("a")
    private int first;

    private int second;

    @JsonProperty("b")
    public int getSecond() {
      return second;
    }
  }

  interface AuthorMixIn {
    @JsonProperty("name")
    String firstName();
  }

  @Test
  void annotationsOnFieldsGettersAndMixInsApply() throws IOException {
    assertThat(PLAIN.write(PLAIN.read("{'a':1,'b':2}", Bean.class))).isEqualTo("{'a':1,'b':2}");
    Json.with(b -> b.addMixIn(Author.class, AuthorMixIn.class))
        .assertBothWays(Post.class, POST, "{'postId':1,'writtenBy':{'name':'Ada'}}");
  }

  @StreamSchema
  interface Flat {
    @JsonUnwrapped
    Author author();

    @JsonView(String.class)
    Optional<String> secret();

    default boolean isEmpty() {
      return false;
    }
  }

  record Holder(@JsonIgnoreProperties("writtenBy") Post post, @JsonUnwrapped Order order) {}

  @StreamSchema
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Row(int first, String second) {}

  @Test
  void jacksonsOtherAnnotationsApplyToo() throws IOException {
    Flat flat = SettingsTest_FlatTuple.builder().author(new Author("a")).secret("s").build();
    Order order = OrderTuple.builder().orderId(7).status(Order.Status.NEW).items(List.of()).build();

    PLAIN.assertBothWays(Row.class, new Row(1, "a"), "[1,'a']");
    assertThat(PLAIN.mapper().writerWithView(Integer.class).writeValueAsString(flat))
        .isEqualTo("{\"firstName\":\"a\"}");
    assertThat(PLAIN.write(new Holder(POST, order)))
        .startsWith("{'post':{'postId':1},'order_id':7,");
  }

  @StreamSchema
  static final class Stamped {
    @JacksonInject("source")
    String source;
  }

  @Test
  void injectedValuesArrive() throws IOException {
    ObjectReader reader =
        PLAIN
            .mapper()
            .readerFor(Stamped.class)
            .with(new InjectableValues.Std().addValue("source", "kafka"));

    assertThat(reader.<Stamped>readValue("{}").source).isEqualTo("kafka");
  }
}
