package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.storm.Config;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseTickTupleAwareRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.junit.jupiter.api.Test;

/** Bolts that extend an application's own classes or carry them, each written without a cast. */
class OwnClassesTest {
  private static final Word TEA = WordTuple.of("tea");
  private static final TypedStream<Word> DELETIONS = WordTuple.SCHEMA.stream("deletion");

  /** A base class that knows nothing of this library. */
  abstract static class AppBolt extends BaseTickTupleAwareRichBolt {
    private static final long serialVersionUID = 1;

    transient OutputCollector collector;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return TupleUtils.putTickFrequencyIntoComponentConfig(null, 10);
    }
  }

  static final class Measure extends AppBolt {
    private static final long serialVersionUID = 1;

    static final TypedStream<WordCount> LENGTHS = WordCountTuple.SCHEMA.stream("lengths");

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      LENGTHS.declare(declarer);
      WordTuple.SCHEMA.reads(declarer);
    }

    @Override
    protected void process(Tuple tuple) {
      Word in = WordTuple.from(tuple);
      LENGTHS.emit(collector, tuple, WordCountTuple.of(in.word(), in.word().length()));
      collector.ack(tuple);
    }
  }

  @Test
  void aBoltOnAPlainBaseClassIsTypedThroughItsStreams() {
    try (BoltHarness bolt = BoltHarness.of(new Measure()).input(WordTuple.SCHEMA).start()) {
      bolt.tick();
      bolt.send(WordTuple.SCHEMA, TEA);

      assertThat(bolt.emitted(Measure.LENGTHS)).containsExactly(WordCountTuple.of("tea", 3));
    }
  }

  static class Indexer extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(WordTuple.SCHEMA, bolt.outlet(DELETIONS)::emit);
    }
  }

  static final class ReportingIndexer extends Indexer {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
      Outlet<Word> status = bolt.outlet(WordTuple.SCHEMA.stream("status"));
      bolt.onTick(Duration.ofSeconds(30), () -> status.emit(WordTuple.of("alive")));
    }
  }

  @Test
  void aSubclassAddsAStreamAndATickRateAndKeepsItsParentsStream() {
    assertThat(new ReportingIndexer().getComponentConfiguration())
        .containsEntry(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 30);
    try (BoltHarness bolt =
        BoltHarness.of(new ReportingIndexer()).input(WordTuple.SCHEMA).start()) {
      bolt.send(WordTuple.SCHEMA, TEA);
      bolt.tick();

      assertThat(bolt.emitted(DELETIONS)).containsExactly(TEA);
      assertThat(bolt.emitted(WordTuple.SCHEMA.stream("status")))
          .map(Word::word)
          .containsExactly("alive");
    }
  }

  public static final class Metadata {
    final List<String> notes = new ArrayList<>();
  }

  public static final class CopyMetadata implements UnaryOperator<Metadata> {
    @Override
    public Metadata apply(Metadata original) {
      Metadata copy = new Metadata();
      copy.notes.addAll(original.notes);
      return copy;
    }
  }

  @StreamSchema
  record Page(String url, @Opaque(copier = CopyMetadata.class) Metadata metadata) {}

  @Test
  void aBoltChangesACopyOfTheApplicationsOwnMutableClass() {
    Schema<Page> pages = OwnClassesTest_PageTuple.SCHEMA;
    HarnessBuilder harness =
        Bolts.harness(
            bolt -> {
              Outlet<Page> out = bolt.outlet(pages.stream());
              bolt.configure(conf -> conf.registerSerialization(Metadata.class));
              bolt.on(
                  pages,
                  page -> {
                    Page own = pages.copy(page);
                    own.metadata().notes.add("parsed");
                    out.emit(own);
                  });
            });
    try (BoltHarness bolt = harness.input(pages).start()) {
      Page sent = new Page("/", new Metadata());
      Tuple input = bolt.send(pages, sent);

      assertThat(bolt.emitted(pages).get(0).metadata().notes).containsExactly("parsed");
      assertThat(pages.from(input).metadata().notes).isEmpty();
      assertThat(sent.metadata().notes).isEmpty();
    }
  }

  @StreamSchema
  interface Thing {
    @Opaque
    Object obj();
  }

  @StreamSchema
  record Counted(@Opaque Object obj, long count) {}

  @Test
  void aGenericBoltCountsAnyObjectAndTheTopologyGroupsOnIt() {
    Schema<Counted> counted = OwnClassesTest_CountedTuple.SCHEMA;
    TypedBolt counter =
        Bolts.of(
            bolt -> {
              Outlet<Counted> out = bolt.outlet(counted.stream());
              Map<Object, Long> totals = new HashMap<>();
              bolt.on(
                  OwnClassesTest_ThingTuple.SCHEMA,
                  in -> out.emit(new Counted(in.obj(), totals.merge(in.obj(), 1L, Long::sum))));
            });
    Edge edge = new Edge(new Fields("obj")).into(counter);

    assertThat(edge.custom(Groupings.byKey("obj")).taskOf(new Values("tea")))
        .isEqualTo(edge.fieldsGrouping("obj").taskOf(new Values("tea")));
    try (BoltHarness bolt = BoltHarness.of(counter).input(edge.fields()).start()) {
      List.of("tea", 7, "tea").forEach(thing -> bolt.send(new Values(thing)));

      assertThat(bolt.emitted(counted))
          .containsExactly(new Counted("tea", 1), new Counted(7, 1), new Counted("tea", 2));
    }
  }
}
