package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onTwoWorkers;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.onlyWarning;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Timestamp;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Groupings;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.storm.daemon.GrouperFactory;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each verdict on a key is compared with what the grouper of a worker then does. */
class KeyCheckTest {
  private static final int TASKS = 251;

  enum Tier {
    FREE,
    PAID
  }

  record Account(long id, Tier tier) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Account that && id == that.id;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(id);
    }
  }

  record Holder(Account account) {}

  record Classy(String name) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Classy that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return Objects.hash(getClass(), name);
    }
  }

  /** It has neither {@code equals} nor {@code hashCode}. */
  static final class Bare {
    String name = "tea";
    Tier tier = Tier.PAID;
  }

  static class Animal {
    int legs;
  }

  static final class Named {
    String name = "tea";
    long seen;

    @Override
    public boolean equals(Object other) {
      return other instanceof Named that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  static final class Money {
    long cents = 5;
  }

  static final class MoneyAdapter implements TypeAdapter<Money, Long> {
    @Override
    public Long toWire(Money money) {
      return money.cents;
    }

    @Override
    public Money fromWire(Long cents) {
      Money money = new Money();
      money.cents = cents;
      return money;
    }
  }

  record Host(String name) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Host that && name.equalsIgnoreCase(that.name);
    }

    @Override
    public int hashCode() {
      return name.toLowerCase(Locale.ROOT).hashCode();
    }
  }

  static final class HostAdapter implements TypeAdapter<Host, String> {
    @Override
    public String toWire(Host host) {
      return host.name();
    }

    @Override
    public Host fromWire(String name) {
      return new Host(name);
    }
  }

  record Code(String text) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Code that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
      return text.length();
    }
  }

  static final class CodeAdapter implements TypeAdapter<Code, String> {
    @Override
    public String toWire(Code code) {
      return code.text();
    }

    @Override
    public Code fromWire(String text) {
      return new Code(text);
    }
  }

  @StreamSchema
  interface Wrapped {
    Account account();
  }

  @Adapters({MoneyAdapter.class, HostAdapter.class, CodeAdapter.class})
  @StreamSchema
  record Keys(
      Account account,
      List<Account> accounts,
      Holder holder,
      Classy classy,
      List<Classy> classies,
      List<byte[]> chunks,
      Bare bare,
      Animal animal,
      Code code,
      Wrapped wrapped,
      Named named,
      Money price,
      Host host,
      URL url,
      List<URL> urls,
      ArrayDeque<String> queue,
      Timestamp message,
      Map<String, Object> json) {}

  @StreamSchema
  record Narrow(int id, List<Integer> ids, float ratio, short code, int big) {}

  @StreamSchema
  record Wide(long id, List<Long> ids, double ratio, int code, BigInteger big) {}

  @StreamSchema
  record Owned(long owner) {}

  private static final Schema<Keys> KEYS = KeyCheckTest_KeysTuple.SCHEMA;
  private static final Schema<Narrow> NARROW = KeyCheckTest_NarrowTuple.SCHEMA;
  private static final Schema<Wide> WIDE = KeyCheckTest_WideTuple.SCHEMA;

  private static TopologyBuilder grouped(Consumer<BoltDeclarer> grouping) {
    TopologyBuilder builder = withSource(KEYS.stream()::declare);
    grouping.accept(builder.setBolt("sink", bolt(), TASKS));
    return builder;
  }

  private static TopologyBuilder byName(String field) {
    return grouped(sink -> sink.customGrouping("source", Groupings.byKey(field)));
  }

  private static TopologyBuilder byTypedKey(String field) {
    return grouped(sink -> sink.customGrouping("source", Groupings.byKey(KEYS.key(field))));
  }

  private static TopologyBuilder byFields(String field) {
    return grouped(sink -> sink.fieldsGrouping("source", new Fields(field)));
  }

  /** The task of "sink" that gets a tuple with this value in one field. */
  private static int taskOf(TopologyBuilder builder, String stream, String field, Object value) {
    GeneralTopologyContext topology = GeneralTopologyContext.of(builder.createTopology(), Map.of());
    TopologyContext task =
        Tasks.contextOf(topology, 1, new AtomicBoolean(), ForkJoinPool.commonPool());
    GlobalStreamId id = new GlobalStreamId("source", stream);
    Fields fields = task.getComponentOutputFields(id);
    Values values = new Values(new Object[fields.size()]);
    values.set(fields.fieldIndex(field), value);
    return GrouperFactory.mkGrouper(
            task,
            "source",
            stream,
            fields,
            task.getSources("sink").get(id),
            task.getComponentTasks("sink"),
            task.getConf())
        .chooseTasks(1, values)
        .get(0);
  }

  private static int taskOf(TopologyBuilder builder, String field, Object value) {
    return taskOf(builder, "default", field, value);
  }

  /** Untyped streams into a bolt that reads a narrow number from one and a wide from the other. */
  private static TopologyBuilder twoWidths(String field, int tasks) {
    TopologyBuilder builder =
        withSource(
            out -> out.declareStream("narrow", NARROW.fields()),
            out -> out.declareStream("wide", WIDE.fields()));
    builder
        .setBolt("sink", bolt(NARROW.stream("narrow")::reads, WIDE.stream("wide")::reads), tasks)
        .customGrouping("source", "narrow", Groupings.byKey(field))
        .customGrouping("source", "wide", Groupings.byKey(field));
    return builder;
  }

  @Test
  void oneNumberThatIsReadAsTwoTypesSplits() {
    Map.of("id", -7, "ids", List.of(-7), "ratio", 0.5f)
        .forEach(
            (field, key) -> {
              TopologyBuilder builder = twoWidths(field, TASKS);
              assertThat(taskOf(builder, "narrow", field, key))
                  .isNotEqualTo(taskOf(builder, "wide", field, key));
              assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY)).contains("wider type");
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"code", "big"})
  void anIntMeetsAShortAndABigInteger(String field) {
    TopologyBuilder builder = twoWidths(field, TASKS);

    assertThat(taskOf(builder, "narrow", field, -7)).isEqualTo(taskOf(builder, "wide", field, -7));
    assertClean(report(builder));
  }

  @Test
  void oneTaskCannotSplitAKeyYet() {
    onlyWarning(report(twoWidths("id", 1)), Tag.UNSTABLE_KEY);
  }

  @Test
  void keysOfTwoNamesMayBeMeantToMeet() {
    TopologyBuilder builder =
        withSource(
            NARROW.stream()::declare, KeyCheckTest_OwnedTuple.SCHEMA.stream("owned")::declare);
    builder
        .setBolt("sink", bolt(), TASKS)
        .fieldsGrouping("source", new Fields("id"))
        .fieldsGrouping("source", "owned", new Fields("owner"));

    assertThat(onlyWarning(report(builder), Tag.UNSTABLE_KEY))
        .contains("'id' from 'source' as int");
  }

  @Test
  void aKeysFieldsInAnotherOrderMayBeMeant() {
    TopologyBuilder builder = withSource(WIDE.stream()::declare, WIDE.stream("more")::declare);
    builder
        .setBolt("sink", bolt(), TASKS)
        .fieldsGrouping("source", new Fields("id", "code"))
        .fieldsGrouping("source", "more", new Fields("code", "id"));

    assertThat(onlyWarning(report(builder), Tag.UNSTABLE_KEY)).contains("in one order");
  }

  @Test
  void anEqualsThatIgnoresWhatIsHashedSplitsAtAnyDepth() {
    Map.<String, Function<Account, Object>>of(
            "account", account -> account, "accounts", List::of, "holder", Holder::new)
        .forEach(
            (field, wrap) -> {
              Object free = wrap.apply(new Account(1, Tier.FREE));
              Object paid = wrap.apply(new Account(1, Tier.PAID));
              assertThat(free).isEqualTo(paid);
              for (TopologyBuilder builder : List.of(byName(field), byTypedKey(field))) {
                assertThat(taskOf(builder, field, free)).isNotEqualTo(taskOf(builder, field, paid));
                assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY))
                    .contains("two values of Account can be equal and differ in 'tier'");
              }
              assertClean(report(byFields(field)));
            });
  }

  @Test
  void aGeneratedValueComparesAllThatItHashes() {
    assertThat(KeyCheckTest_WrappedTuple.of(new Account(1, Tier.FREE)))
        .isNotEqualTo(KeyCheckTest_WrappedTuple.of(new Account(1, Tier.PAID)));
    assertClean(report(byName("wrapped")));
    assertClean(report(byFields("wrapped")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"classy", "classies"})
  void aHashCodeThatTakesInAClassDiffersBetweenWorkers(String field) {
    for (TopologyBuilder builder : List.of(byName(field), byTypedKey(field), byFields(field))) {
      assertThat(onlyFinding(report(builder, onTwoWorkers()), Tag.UNSTABLE_KEY))
          .contains("the hashCode of Classy differs in each JVM");
      onlyWarning(report(builder), Tag.UNSTABLE_KEY);
    }
  }

  @Test
  void aPartialKeyGroupingLooksIntoAListOfArrays() {
    TopologyBuilder builder =
        grouped(sink -> sink.partialKeyGrouping("source", new Fields("chunks")));

    assertThat(taskOf(builder, "chunks", List.of(new byte[] {1})))
        .isEqualTo(taskOf(builder, "chunks", List.of(new byte[] {1})));
    assertClean(report(builder));
  }

  private static Object sample(String field) {
    return switch (field) {
      case "bare" -> new Bare();
      case "price" -> new Money();
      case "queue" -> new ArrayDeque<>(List.of("tea"));
      default -> Timestamp.newBuilder().setSeconds(7).build();
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"bare", "price", "queue", "message"})
  void whatStormHashesByIdentityWorksWithByKey(String field) {
    assertThat(onlyFinding(report(byFields(field)), Tag.UNSTABLE_KEY))
        .contains("is hashed by identity")
        .endsWith("Use Groupings.byKey.");
    assertClean(report(byName(field)));
    assertClean(report(byTypedKey(field)));
    assertThat(taskOf(byName(field), field, sample(field)))
        .isEqualTo(taskOf(byTypedKey(field), field, sample(field)));
  }

  @Test
  void anAdaptedKeyGoesWhereItsWireFormWould() {
    assertThat(taskOf(byName("price"), "price", new Money()))
        .isEqualTo(taskOf(byFields("price"), "price", 5L));
  }

  @Test
  void anAdaptedKeyMustBeHashedOneWayOnEveryInput() {
    TopologyBuilder builder = withSource(KEYS.stream()::declare, KEYS.stream("more")::declare);
    builder
        .setBolt("sink", bolt(), TASKS)
        .customGrouping("source", Groupings.byKey(KEYS.key("code")))
        .fieldsGrouping("source", "more", new Fields("code"));

    assertThat(taskOf(builder, "code", new Code("a")))
        .isNotEqualTo(taskOf(builder, "more", "code", new Code("a")));
    assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY)).contains("by its wire form");
  }

  @Test
  void equalKeysWithTwoWireFormsSplit() {
    TopologyBuilder builder = byTypedKey("host");

    assertThat(taskOf(builder, "host", new Host("a")))
        .isNotEqualTo(taskOf(builder, "host", new Host("A")));
    assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY)).contains("two values of Host");
  }

  @Test
  void aSoundHashCodePicksOneTaskUnderEveryGrouping() {
    Map.of("named", new Named(), "json", new HashMap<>(Map.of("a", List.of(1L, "b"))))
        .forEach(
            (field, key) -> {
              for (TopologyBuilder builder : List.of(byName(field), byTypedKey(field))) {
                assertClean(report(builder, onTwoWorkers()));
                assertThat(taskOf(builder, field, key))
                    .isEqualTo(taskOf(byFields(field), field, key));
              }
            });
  }

  @Test
  void whatDependsOnTheValuesIsListed() {
    assertThat(report(byName("animal")).unchecked())
        .anyMatch(line -> line.contains("the hashCode of each class that stands for Animal"));
    assertThat(report(byTypedKey("code")).unchecked())
        .anyMatch(line -> line.contains("Code is hashed by its wire form"));
  }

  /** A URL asks its handler for the hash, and the JDK's would look the host up. */
  private static final class NoLookUp extends URLStreamHandler {
    @Override
    protected int hashCode(URL url) {
      throw new AssertionError("The URL was asked for its hash");
    }

    @Override
    protected URLConnection openConnection(URL url) {
      throw new UnsupportedOperationException();
    }
  }

  @Test
  void byKeyHashesAUrlByItsText() throws IOException {
    String text = "http://localhost/a";
    URL url = new URL(null, text, new NoLookUp());

    assertThat(taskOf(byName("url"), "url", url)).isEqualTo(taskOf(byFields("url"), "url", text));
    assertThat(taskOf(byName("urls"), "urls", List.of(url)))
        .isEqualTo(taskOf(byFields("urls"), "urls", List.of(text)));
    assertClean(report(byName("urls")));
    assertThat(onlyFinding(report(byFields("urls")), Tag.UNSTABLE_KEY))
        .contains("looks up")
        .endsWith("Use Groupings.byKey.");
  }
}
