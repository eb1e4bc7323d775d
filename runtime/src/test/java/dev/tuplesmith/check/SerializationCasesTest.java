package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Faults that Storm's users have reported, and that showed only on a cluster. */
class SerializationCasesTest {
  private static final Schema<Page> PAGE = SerializationCasesTest_PageTuple.SCHEMA;

  public enum Status {
    DISCOVERED,
    FETCHED,
    REDIRECTED,
    FAILED
  }

  @StreamSchema
  record Page(String url, Status status) {}

  @StreamSchema
  record Document(Map<String, String> metadata) {}

  @StreamSchema
  record Job(@Opaque Thread payload) {}

  /** As a record, it has no constructor without arguments. */
  record Period(long start, long end) {}

  @StreamSchema
  record Profile(Period period) {}

  public static final class LegacyPeriod {
    final long start;

    LegacyPeriod(long start) {
      this.start = start;
    }
  }

  @StreamSchema
  record LegacyProfile(@Opaque LegacyPeriod period) {}

  /** StormCrawler 924. */
  @Test
  void anEnumCrossesWorkersWithTheDefaultConfiguration() {
    Page page = new Page("https://example.com/", Status.FETCHED);

    assertSound(report(emitting(PAGE, PAGE::reads)));
    assertThat(PAGE.from(new StormWire().send(PAGE.values(page)))).isEqualTo(page);
  }

  /** METRON-1551. Without {@code @Opaque}, it does not compile. */
  @Test
  void aPayloadHoldsAnObjectThatCannotBeSerialized() {
    TopologyReport oneWorker = report(emitting(SerializationCasesTest_JobTuple.SCHEMA));

    assertThat(onlyFinding(oneWorker, Tag.UNWRITABLE_TYPE))
        .contains("field 'payload': Kryo cannot write java.lang.Thread");
  }

  /** METRON-1757. */
  @Test
  void aClassHasNoConstructorWithoutArguments() {
    Schema<Profile> profile = SerializationCasesTest_ProfileTuple.SCHEMA;
    Schema<LegacyProfile> legacy = SerializationCasesTest_LegacyProfileTuple.SCHEMA;
    Config conf = new Config();
    conf.registerSerialization(LegacyPeriod.class);

    try (BoltHarness harness =
        BoltHarness.of(bolt()).input(profile).input(legacy.stream("legacy")).conf(conf).start()) {
      Profile value = new Profile(new Period(1, 2));
      assertThat(profile.from(harness.send(profile, value))).isEqualTo(value);
      assertThatThrownBy(() -> harness.send(legacy, new LegacyProfile(new LegacyPeriod(1))))
          .hasMessageContaining("no-arg constructor");
    }
    assertThat(onlyFinding(report(emitting(legacy), conf), Tag.UNWRITABLE_TYPE))
        .contains("no constructor without arguments");
  }

  /** news-crawl 63. */
  @Test
  void aLocalBoltAddsAKeyToAMapThatARemoteBoltAlsoGets() {
    Schema<Document> document = SerializationCasesTest_DocumentTuple.SCHEMA;
    Map<String, String> metadata = new HashMap<>(Map.of("depth", "1"));
    List<Object> emitted = document.values(new Document(metadata));

    metadata.put("changed by", "the emitter");
    assertThatThrownBy(() -> document.from(emitted).metadata().put("changed by", "a typed bolt"))
        .isInstanceOf(UnsupportedOperationException.class);

    assertThat(new StormWire().send(emitted)).containsExactly(Map.of("depth", "1"));
  }

  /** STORM-84. The other worker's enum is loaded anew, so its constants have other identities. */
  @Test
  void twoWorkersEmitTheSameEnumAsAGroupingKey() throws Exception {
    URL[] classes = {Status.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader otherWorker = new URLClassLoader(classes, null)) {
      Object[] theirs = otherWorker.loadClass(Status.class.getName()).getEnumConstants();
      List<Status> ours = List.of(Status.values());
      assertThat(theirs).doesNotContainAnyElementsOf(ours);

      assertThat(tasks(Groupings.byKey(PAGE.key("status")), ours))
          .isEqualTo(tasks(Groupings.byKey("status"), List.of(theirs)))
          .doesNotHaveDuplicates();
    }

    TopologyBuilder builder = withSource(PAGE.stream()::declare);
    builder.setBolt("plain", bolt()).fieldsGrouping("source", new Fields("status"));
    builder.setBolt("keyed", bolt()).customGrouping("source", Groupings.byKey(PAGE.key("status")));
    assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY)).contains("'plain'", "byKey");
  }

  private static List<List<Integer>> tasks(CustomStreamGrouping grouping, List<?> statuses) {
    Map<String, Object> conf = Map.of(Config.TOPOLOGY_TASKS, 1000);
    var made = GeneralTopologyContext.of(emitting(PAGE).createTopology(), conf);
    var fields = Map.of("source", Map.of("default", PAGE.fields()));
    grouping.prepare(
        new WorkerTopologyContext(
            made.getRawTopology(),
            made.getConf(),
            made.getTaskToComponent(),
            Map.of(),
            fields,
            "crawl",
            "",
            "",
            0,
            List.of(),
            Map.of(),
            Map.of()),
        new GlobalStreamId("source", "default"),
        made.getComponentTasks("sink"));
    return statuses.stream().map(it -> grouping.chooseTasks(1, new Values("url", it))).toList();
  }

  /** StormCrawler 2149. The harness submits a bolt as Storm does, through Java serialization. */
  @Test
  void aBoltKeepsTheLibrarysHandlesInFields() {
    try (BoltHarness harness = BoltHarness.of(new Keeper()).input(WORD).start()) {
      harness.send(WORD, WordTuple.of("a"));

      assertThat(harness.emitted(WORD_COUNT)).containsExactly(WordCountTuple.of("word", 7));
    }
  }

  private static final class Keeper extends TypedBolt {
    private final Schema<Word> schema = WordTuple.SCHEMA;
    private final TypedStream<WordCount> stream = WordCountTuple.SCHEMA.stream();
    private final Key<Word> key = WordTuple.Keys.WORD;
    private final WordCount value = WordCountTuple.of("", 3);
    private final List<Object> values = WordCountTuple.values(WordCountTuple.of("", 4));
    private final List<Object> others =
        new ArrayList<>(List.of(Groupings.byKey(key), Timestamps.of(WordCountTuple.Keys.COUNT)));
    private Outlet<WordCount> outlet;

    @Override
    protected void define(BoltDefinition bolt) {
      outlet = bolt.outlet(stream);
      long sum = value.count() + stream.schema().from(values).count();
      others.add(bolt);
      others.add(bolt.on(schema, in -> outlet.emit(WordCountTuple.of(key.name(), sum))));
    }
  }
}
