package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import dev.tuplesmith.testing.TestTuples;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** What the bolts of real topologies do with their streams, each written without a cast. */
class UsagePatternsTest {
  private static final Word TEA = WordTuple.of("tea");
  private static final TypedStream<Word> WORDS = WordTuple.SCHEMA.stream();

  static final class Count extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<WordCount> counts = bolt.outlet(WordCountTuple.SCHEMA.stream());
      Map<String, Long> totals = new HashMap<>();
      bolt.on(
          WordTuple.SCHEMA,
          in -> counts.emit(WordCountTuple.of(in.word(), totals.merge(in.word(), 1L, Long::sum))));
    }
  }

  @Test
  void readsAFewFieldsFromStreamsWhereTheySitAtDifferentPositions() {
    try (BoltHarness bolt =
        BoltHarness.of(new Count())
            .input("a", WordCountTuple.SCHEMA.stream())
            .input("b", "default", new Fields("line", "language", "word"))
            .start()) {
      bolt.send(WordCountTuple.SCHEMA, WordCountTuple.of("tea", 40));
      bolt.send("b", "default", new Values(12, "en", "tea"));

      assertThat(bolt.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("tea", 1), WordCountTuple.of("tea", 2));
    }
  }

  static final class DropShortWords extends TypedBolt {
    private static final long serialVersionUID = 1;

    private final String[] streamIds;

    DropShortWords(String... streamIds) {
      this.streamIds = streamIds;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      for (String id : streamIds) {
        Outlet<Word> out = bolt.outlet(WordTuple.SCHEMA.stream(id));
        Consumer<Word> filter =
            in -> {
              if (in.word().length() > 2) {
                out.emit(in);
              }
            };
        bolt.on(WordTuple.SCHEMA, filter::accept).fromStream(id);
      }
    }
  }

  @Test
  void filtersOneSchemaOnConfiguredStreamsOntoTheStreamThatEachCameIn() {
    TypedStream<Word> english = WordTuple.SCHEMA.stream("en");
    TypedStream<Word> dutch = WordTuple.SCHEMA.stream("nl");
    try (BoltHarness bolt =
        BoltHarness.of(new DropShortWords("en", "nl")).input(english).input(dutch).start()) {
      bolt.send(english, TEA);
      bolt.send(dutch, WordTuple.of("de"));
      bolt.send(dutch, WordTuple.of("thee"));

      assertThat(bolt.emitted(english)).containsExactly(TEA);
      assertThat(bolt.emitted(dutch)).containsExactly(WordTuple.of("thee"));
    }
  }

  @Test
  void passesValuesStraightThrough() {
    TypedStream<WordCount> counts = WordCountTuple.SCHEMA.stream("counts");
    HarnessBuilder harness =
        Bolts.harness(
            bolt -> {
              bolt.outlet(counts);
              bolt.on(
                  WordTuple.SCHEMA,
                  (in, tuple) ->
                      bolt.collector().emit(tuple.getSourceStreamId(), tuple, tuple.getValues()));
            });
    try (BoltHarness bolt = harness.input(counts).start()) {
      bolt.send(counts, WordCountTuple.of("tea", 3));

      assertThat(bolt.emitted(counts)).containsExactly(WordCountTuple.of("tea", 3));
    }
  }

  @Test
  void addsOneFieldToItsInputAndLogsAndAcksWhatItCannotUse() {
    StringBuilder log = new StringBuilder();
    HarnessBuilder harness =
        Bolts.harness(
            bolt -> {
              Outlet<WordCount> out = bolt.outlet(WordCountTuple.SCHEMA.stream());
              bolt.on(
                  WordTuple.SCHEMA, in -> out.emit(WordCountTuple.builder(in).count(1).build()));
              bolt.onMismatch((tuple, mismatch) -> log.append(mismatch.getMessage()));
            });
    try (BoltHarness bolt = harness.input(WordTuple.FIELDS).start()) {
      bolt.send(new Values("tea"));
      bolt.send(new Values(7));

      assertThat(bolt.emitted(WordCountTuple.SCHEMA)).containsExactly(WordCountTuple.of("tea", 1));
      assertThat(log).contains("Integer 7");
      assertThat(bolt.acked()).hasSize(2);
    }
  }

  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  record Joined(
      @StreamField("partial-count") long partialCount,
      String userId,
      @StreamField("RES") String upper,
      String res,
      @StreamField("spout:id") int id) {}

  @Test
  void readsNamesThatAreNoJavaNamesFromARealTupleMadeInOneLine() {
    Fields fields = new Fields("spout:id", "res", "RES", "user_id", "partial-count");

    Tuple tuple = TestTuples.untyped(fields, new Values(1, "low", "HIGH", "ann", 5));

    assertThat(UsagePatternsTest_JoinedTuple.from(tuple))
        .isEqualTo(new Joined(5, "ann", "HIGH", "low", 1));
  }

  static final class Fetcher extends TypedBolt {
    private static final long serialVersionUID = 1;

    private transient ExecutorService pool;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<WordCount> out = bolt.outlet(WordCountTuple.SCHEMA.stream());
      bolt.onPrepare((conf, context) -> pool = Executors.newFixedThreadPool(4));
      bolt.onCleanup(() -> pool.shutdown());
      bolt.onManual(
          WordTuple.SCHEMA,
          (in, tuple) ->
              pool.execute(
                  () -> {
                    out.emitAnchored(tuple, lookUp(in));
                    bolt.collector().ack(tuple);
                  }));
    }

    private static WordCount lookUp(Word word) {
      return WordCountTuple.builder(word).count(word.word().length()).build();
    }
  }

  @Test
  void keepsATupleThenEmitsAndAcksFromAnotherThread() {
    try (BoltHarness bolt = BoltHarness.of(new Fetcher()).input(WORDS).start()) {
      IntStream.range(0, 50).forEach(i -> bolt.send(WORDS, WordTuple.of("word" + i)));
      bolt.await(Duration.ofMinutes(1), () -> bolt.acked().size() == 50);

      assertThat(bolt.emits())
          .hasSize(50)
          .allSatisfy(
              emit ->
                  assertThat(emit.anchors())
                      .map(WordTuple::from)
                      .containsExactly(WordTuple.from(emit.tuple())));
    }
  }
}
