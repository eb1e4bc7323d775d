package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.storm.TaskErrors;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Plants a marker in sensitive fields, and looks for it in all the text that comes out. */
@SuppressWarnings({"UnusedVariable", "SensitiveInToString"}) // Records' own text must go unused.
class SensitiveTest {
  private static final String MARKER = "hunter2";

  @StreamSchema
  interface Login {
    String user();

    @Sensitive
    String password();

    int attempts();

    @Sensitive
    Map<String, Integer> tokens();

    @Sensitive
    @Default
    default String pin() {
      return MARKER;
    }
  }

  record Card(@Sensitive String number) {
    Card {
      if (number.endsWith("!")) {
        throw new IllegalArgumentException("No such card: " + number);
      }
    }
  }

  @StreamSchema
  record Wallet(List<Card> cards, Map<Card, Integer> limits, Optional<Card> main) {}

  @StreamSchema
  record Payment(@Sensitive String number, long time) {
    Payment {
      if (time < 0) {
        throw new IllegalArgumentException("Too early for " + number);
      }
    }

    @Override
    public String toString() {
      return SensitiveTest_PaymentTuple.SCHEMA.show(this);
    }
  }

  @StreamSchema
  record Careless(int number, long time) {}

  static final class Account {
    String name = "ann";
    @Sensitive final Map<String, Object> keys = new HashMap<>(Map.of(MARKER, MARKER));

    @Override
    public String toString() {
      return name + keys;
    }
  }

  @StreamSchema
  record Holder(Account account) {}

  @StreamSchema
  record Envelope(Object content) {}

  /** The adapter refuses one way, and the serializer both. */
  record Token(String text) {}

  static final class TokenAdapter implements TypeAdapter<Token, String> {
    @Override
    public String toWire(Token token) {
      return token.text();
    }

    @Override
    public Token fromWire(String text) {
      throw new IllegalStateException("Expired: " + text, new AssertionError(text));
    }
  }

  public static final class TokenSerializer extends Serializer<Token> {
    @Override
    public void write(Kryo kryo, Output output, Token token) {
      if (token.text().endsWith("!")) {
        throw new IllegalStateException("Cannot write " + token);
      }
      output.writeString(token.text());
    }

    @Override
    public Token read(Kryo kryo, Input input, Class<? extends Token> type) {
      throw new IllegalStateException("Cannot read " + input.readString());
    }
  }

  @StreamSchema
  @Adapters(TokenAdapter.class)
  record Adapted(@Sensitive Token token) {}

  @StreamSchema
  record Foreign(@Sensitive @Opaque(serializer = TokenSerializer.class) Token token) {}

  @StreamSchema
  record Link(URI home, @Sensitive URI reset, @Sensitive String word) {}

  private static final Login LOGIN =
      SensitiveTest_LoginTuple.builder()
          .user("ann")
          .password(MARKER)
          .attempts(1)
          .tokens(Map.of(MARKER, 1))
          .build();

  private final StormWire wire = new StormWire();

  /** All that a logger would print of the failure: its causes and suppressed exceptions too. */
  private static AbstractStringAssert<?> assertFailsDiscreetly(ThrowingCallable work) {
    Throwable failure = catchThrowable(work);
    assertThat(failure).isNotNull();
    return assertThat(printed(failure)).doesNotContain(MARKER);
  }

  private static String printed(Throwable failure) {
    StringWriter text = new StringWriter();
    failure.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  @Test
  void aValueAndItsListShowTheOtherFields() {
    assertThat(LOGIN)
        .hasToString(
            "Login[user=ann, password=<hidden>, attempts=1, tokens=<hidden>, pin=<hidden>]");
    assertThat(SensitiveTest_LoginTuple.values(LOGIN).toString())
        .isEqualTo("[ann, <hidden>, 1, <hidden>, <hidden>]");
    assertThat(TestTuples.of(SensitiveTest_LoginTuple.SCHEMA, LOGIN).toString())
        .contains("ann")
        .doesNotContain(MARKER);
    assertThat(new Payment(MARKER, 3)).hasToString("Payment[number=<hidden>, time=3]");
  }

  @Test
  void theyAreHiddenAtAnyDepthWhateverAnotherToStringWouldShow() {
    Card card = new Card(MARKER);
    Wallet wallet = new Wallet(List.of(card), Map.of(card, 5), Optional.of(card));

    assertThat(SensitiveTest_WalletTuple.values(wallet).toString())
        .isEqualTo("[[Card[number=<hidden>]], {Card[number=<hidden>]=5}, Card[number=<hidden>]]");
    assertThat(SensitiveTest_HolderTuple.values(new Holder(new Account())).toString())
        .isEqualTo("[Account[name=ann, keys=<hidden>]]");
    Envelope open = new Envelope(new HashMap<>(Map.of("k", List.of(wallet))));
    assertThat(SensitiveTest_EnvelopeTuple.values(open).toString())
        .contains("Wallet[")
        .doesNotContain(MARKER);
  }

  @Test
  void theValueStillTravels() {
    List<Object> received = wire.send(SensitiveTest_LoginTuple.values(LOGIN));

    assertThat(received.get(1)).isEqualTo(MARKER);
    assertThat(SensitiveTest_LoginTuple.SCHEMA.from(received)).isEqualTo(LOGIN);
  }

  @Test
  void aBuilderDoesNotNameAKeyOfASensitiveMap() {
    assertFailsDiscreetly(
            () ->
                SensitiveTest_LoginTuple.builder(LOGIN)
                    .tokens(Collections.singletonMap(MARKER, null)))
        .contains("Login.tokens[].value: expected int, found null");
  }

  @Test
  void aMismatchShowsTypesButNoValueOfAnyField() {
    Schema<Login> login = SensitiveTest_LoginTuple.SCHEMA;

    assertFailsDiscreetly(() -> login.from(new Values("ann", "x", MARKER, Map.of(), null)))
        .contains("field attempts: expected int, found String");
    assertFailsDiscreetly(() -> login.from(new Values("ann", "x", 1, Map.of(MARKER, MARKER), null)))
        .contains("field tokens[].value: expected int, found String");
    assertFailsDiscreetly(
            () ->
                SensitiveTest_WalletTuple.SCHEMA.from(new Values(List.of(MARKER), Map.of(), null)))
        .contains("field cards[]: expected Card, found String");
  }

  @Test
  void aReaderThatDoesNotMarkTheFieldKeepsTheSendersSecret() {
    assertFailsDiscreetly(
            () ->
                SensitiveTest_CarelessTuple.from(
                    TestTuples.of(SensitiveTest_PaymentTuple.SCHEMA, new Payment(MARKER, 1))))
        .contains("field number: expected int, found String");
  }

  @Test
  void aConstructorsRefusalKeepsItsClassAndItsPlace() {
    assertFailsDiscreetly(() -> SensitiveTest_PaymentTuple.SCHEMA.from(new Values(MARKER, -1L)))
        .contains("java.lang.IllegalArgumentException", "SensitiveTest$Payment.<init>");
  }

  @Test
  void aFailureToWriteDoesNotQuote() {
    Account account = new Account();
    account.keys.put(MARKER, new AtomicInteger());
    Holder holder = new Holder(account);
    Foreign foreign = new Foreign(new Token(MARKER + "!"));

    assertFailsDiscreetly(() -> wire.write(SensitiveTest_HolderTuple.values(holder)))
        .contains("Holder.account.keys[]: a java.util.concurrent.atomic.AtomicInteger is left");
    assertFailsDiscreetly(() -> wire.write(SensitiveTest_ForeignTuple.values(foreign)))
        .contains("Foreign.token", "IllegalStateException");
    assertFailsDiscreetly(
        () -> wire.write(SensitiveTest_EnvelopeTuple.values(new Envelope(holder))));
    assertFailsDiscreetly(
        () -> wire.write(SensitiveTest_EnvelopeTuple.values(new Envelope(foreign))));
  }

  @Test
  void aFailureToReadDoesNotQuote() {
    Adapted adapted = new Adapted(new Token(MARKER));
    Foreign foreign = new Foreign(new Token(MARKER));

    assertFailsDiscreetly(() -> wire.send(SensitiveTest_AdaptedTuple.values(adapted)))
        .contains("the adapter of Token failed");
    assertFailsDiscreetly(() -> wire.send(SensitiveTest_ForeignTuple.values(foreign)))
        .contains("in field 'token'");
    assertFailsDiscreetly(
        () -> wire.send(SensitiveTest_EnvelopeTuple.values(new Envelope(adapted))));
    assertFailsDiscreetly(() -> SensitiveTest_AdaptedTuple.SCHEMA.copy(adapted));
    assertFailsDiscreetly(
        () ->
            Utils.javaDeserialize(
                Utils.javaSerialize(SensitiveTest_AdaptedTuple.values(adapted)), Object.class));
  }

  @Test
  void aValueOutsideAFrameDoesNotQuote() {
    Config conf = new Config();
    FieldTypes.register(conf, SensitiveTest_HolderTuple.SCHEMA);
    Account account = new Account();
    account.keys.put(MARKER, new AtomicInteger());

    assertFailsDiscreetly(() -> new StormWire(conf).write(new Values(account)));
  }

  @Test
  void noDamageToAFrameBringsItOut() {
    Link link = new Link(URI.create("a:b"), URI.create("a:" + MARKER + "/x"), " " + MARKER);
    byte[] frame = wire.write(SensitiveTest_LinkTuple.values(link));
    List<String> failures = new ArrayList<>();
    for (int at = 5; at < frame.length; at++) {
      for (int damage = 0; damage < 256; damage++) {
        byte[] damaged = frame.clone();
        damaged[at] = (byte) damage;
        Optional.ofNullable(catchThrowable(() -> wire.read(damaged)))
            .ifPresent(failure -> failures.add(printed(failure)));
      }
      byte[] cut = Arrays.copyOf(frame, at);
      assertFailsDiscreetly(() -> wire.read(cut)).contains("ends early");
    }

    assertThat(failures).hasSizeGreaterThan(100).noneMatch(text -> text.contains(MARKER));
  }

  @Test
  void aTimestampThatDoesNotFitIsNotQuoted() {
    List<Throwable> errors = new ArrayList<>();
    TaskErrors.collect(
        errors::add,
        () ->
            Timestamps.of(SensitiveTest_PaymentTuple.Keys.TIME)
                .extractTimestamp(
                    TestTuples.untyped(new Fields("number", "time"), new Values(MARKER, MARKER))));

    assertThat(printed(errors.get(0))).contains("found String").doesNotContain(MARKER);
  }

  private static final class Logins extends TypedSpout<Long> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Long> spout) {
      spout.outlet(SensitiveTest_LoginTuple.SCHEMA.stream());
      spout.onNext(() -> {});
    }
  }

  private static final class Careful extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.onManual(
          SensitiveTest_LoginTuple.SCHEMA,
          (login, tuple) -> {
            if (login.attempts() > 1) {
              throw new IllegalStateException("Locked out: " + login);
            }
          });
    }
  }

  @Test
  void theCheckAndTheTestKitDoNotQuote() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("logins", new Logins());
    builder
        .setBolt("careful", new Careful(), 2)
        .customGrouping("logins", Groupings.byKey(SensitiveTest_LoginTuple.Keys.PASSWORD));

    assertFailsDiscreetly(
            () -> {
              try (BoltHarness bolt =
                  BoltHarness.of(new Careful()).input(SensitiveTest_LoginTuple.SCHEMA).start()) {
                bolt.send(SensitiveTest_LoginTuple.SCHEMA, LOGIN);
              }
            })
        .contains("[ann, <hidden>", "never acked");
    try (TopologyHarness app =
        TopologyHarness.of(builder.createTopology()).replace("logins").start()) {
      assertThat(app.send("logins", SensitiveTest_LoginTuple.SCHEMA, LOGIN).toString())
          .doesNotContain(MARKER);
      Login again = SensitiveTest_LoginTuple.builder(LOGIN).attempts(2).build();
      assertFailsDiscreetly(() -> app.send("logins", SensitiveTest_LoginTuple.SCHEMA, again))
          .contains("Locked out");
    }

    builder.setBolt("lost", new Careful(), 2).fieldsGrouping("logins", new Fields("pin", "pun"));
    assertFailsDiscreetly(() -> TopologyCheck.verify(builder.createTopology(), Map.of()));
    assertThat(TopologyCheck.mermaid(builder.createTopology())).doesNotContain(MARKER);
  }

  public static final class Keyring extends ArrayList<String> {
    private static final long serialVersionUID = 1;

    @Sensitive String key = MARKER;

    @Override
    public String toString() {
      return key;
    }
  }

  @StreamSchema
  record Names(List<String> names) {}

  @Test
  void aUsersOwnListKeepsItsSecretOutOfTheLog() {
    List<Object> values = SensitiveTest_NamesTuple.values(new Names(new Keyring()));

    for (List<Object> shown : List.of(values, values.subList(0, 1))) {
      assertThat(shown.toString()).doesNotContain(MARKER);
      assertThat(new ParameterizedMessage("{}", (Object) shown).getFormattedMessage())
          .doesNotContain(MARKER);
    }
  }

  @StreamSchema
  interface Pin {
    @Sensitive
    String digits();

    int tries();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void aReversedViewHidesItTooButStillHoldsIt() throws ReflectiveOperationException {
    List<Object> values = SensitiveTest_PinTuple.values(SensitiveTest_PinTuple.of(MARKER, 1));

    for (List<Object> list :
        List.of(values, values.subList(0, 2), Collections.unmodifiableList(values))) {
      List<?> reversed = (List<?>) List.class.getMethod("reversed").invoke(list);
      assertThat(reversed + " " + reversed.subList(0, 2)).isEqualTo("[1, <hidden>] [1, <hidden>]");
      assertThat(new ParameterizedMessage("{}", (Object) reversed).getFormattedMessage())
          .isEqualTo("[1, <hidden>]");
      assertThat(reversed.stream().map(String::valueOf)).containsExactly("1", MARKER);
    }
  }
}
