package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.Message;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import dev.tuplesmith.topology.TypedTopology.SpoutNode;
import java.io.IOException;
import java.util.Map;
import org.apache.storm.grouping.ShuffleGrouping;
import org.apache.storm.hooks.BaseWorkerHook;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.Test;

class TypedTopologyTest {
  private static final TypedStream<Word> AIMED = WordTuple.SCHEMA.stream("aimed").direct();

  private final TypedTopology app = new TypedTopology();

  private static final class Count extends Transform<Word, WordCount> {
    private static final long serialVersionUID = 1;

    Count() {
      super(WordTuple.SCHEMA, WordCountTuple.SCHEMA);
    }

    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
      bolt.outlet(AIMED);
    }

    @Override
    protected void process(Word in, Outlet<WordCount> out) throws IOException {
      if (in.word().isEmpty()) {
        throw new IOException("no word");
      }
      out.emit(WordCountTuple.of(in.word(), 1));
    }
  }

  private static final class Drop<T> extends Sink<T> {
    private static final long serialVersionUID = 1;

    Drop(Schema<T> schema) {
      super(schema);
    }

    @Override
    protected void process(T in) {}
  }

  @StreamSchema
  record Numbered(long word) {}

  private Flow<Word> words() {
    return app.spout("words", new TestWordSpout(), 1).output(WordTuple.SCHEMA);
  }

  @Test
  void itGivesWhatTheSameCallsOnTopologyBuilderWould() {
    Drop<Word> drop = new Drop<>(WordTuple.SCHEMA);
    SpoutNode spout =
        app.spout("words", new TestWordSpout(), 2).configure(it -> it.setMaxSpoutPending(5));
    Flow<Word> words = spout.output(WordTuple.SCHEMA);
    Flow<WordCount> counts = words.byKey(WordTuple.Keys.WORD).to("count", new Count(), 3);
    counts.bolt().configure(it -> it.setNumTasks(6).setCPULoad(20).addConfiguration("own", 1));
    Flow<Word> aimed = counts.bolt().output(AIMED);
    words.shuffled().and(aimed.direct()).to("two", drop, 1);
    words.localOrShuffled().to("local", drop, 1);
    words.none().to("none", drop, 1);
    words.global().to("global", drop, 1);
    words.all().to("all", drop, 1);
    words.byPartialKey(WordTuple.Keys.WORD).to("partial", drop, 1);
    words.custom(new ShuffleGrouping()).to("custom", drop, 1);
    BoltNode loop =
        app.bolt("loop", new TestGlobalCount(), 1).from(counts.byFields("word", "count"));
    loop.from(loop.untypedOutput("default").global());
    app.addWorkerHook(new BaseWorkerHook());

    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout(), 2).setMaxSpoutPending(5);
    builder
        .setBolt("count", new Count(), 3)
        .customGrouping("words", Groupings.byKey(WordTuple.Keys.WORD))
        .setNumTasks(6)
        .setCPULoad(20)
        .addConfiguration("own", 1);
    builder.setBolt("two", drop, 1).shuffleGrouping("words").directGrouping("count", "aimed");
    builder.setBolt("local", drop, 1).localOrShuffleGrouping("words");
    builder.setBolt("none", drop, 1).noneGrouping("words");
    builder.setBolt("global", drop, 1).globalGrouping("words");
    builder.setBolt("all", drop, 1).allGrouping("words");
    builder.setBolt("partial", drop, 1).partialKeyGrouping("words", new Fields("word"));
    builder.setBolt("custom", drop, 1).customGrouping("words", new ShuffleGrouping());
    builder
        .setBolt("loop", new TestGlobalCount(), 1)
        .fieldsGrouping("count", new Fields("word", "count"))
        .globalGrouping("loop");
    builder.addWorkerHook(new BaseWorkerHook());

    assertThat(app.build(Map.of()))
        .isEqualTo(builder.createTopology())
        .isEqualTo(app.build(Map.of()));
  }

  @Test
  void buildChecksWhatJavacCannot() {
    app.bolt("numbers", new Drop<>(TypedTopologyTest_NumberedTuple.SCHEMA), 1)
        .from(words().shuffled());

    assertThatThrownBy(() -> app.build(Map.of()))
        .hasMessageContainingAll(
            "1 fault", "[TYPE_MISMATCH] 'numbers' from 'words'", "Word sends String");
    assertThat(app.build(Map.of(), Tag.TYPE_MISMATCH).get_bolts()).containsKey("numbers");
    assertThatThrownBy(this::words).hasMessageContaining("has been built");
  }

  @Test
  void aGivenSchemaMustFitItsStreamAndIsReportedAsTakenOnTrust() {
    SpoutNode spout = app.spout("words", new TestWordSpout(), 1);
    Flow<WordCount> counts = spout.output(WordTuple.SCHEMA).shuffled().to("count", new Count(), 1);
    spout.output(WordCountTuple.SCHEMA);
    spout.output(WordTuple.SCHEMA.stream("defualt"));
    counts.bolt().output(TypedTopologyTest_NumberedTuple.SCHEMA);

    assertThatThrownBy(
            () ->
                app.build(
                    Map.of(),
                    report -> {
                      assertThat(report.uncheckedStreams())
                          .singleElement()
                          .asString()
                          .contains("taken on trust");
                      return report;
                    }))
        .hasMessageContainingAll(
            "3 faults",
            "[MISSING_FIELD] 'words', stream 'default', field 'count'",
            "Did you mean 'default'?",
            "[TYPE_MISMATCH] 'count', stream 'default', field 'word'");
  }

  @Test
  void anInputThatStormWouldDropIsRefused() {
    Flow<Word> words = words();
    BoltNode sink = words.shuffled().to("sink", new Drop<>(WordTuple.SCHEMA), 1);
    Flow<Word> foreign =
        new TypedTopology().spout("other", new TestWordSpout(), 1).output(WordTuple.SCHEMA);

    assertThatThrownBy(() -> sink.from(words.all()))
        .hasMessageContaining("already reads stream 'default' of 'words'");
    assertThatThrownBy(() -> sink.from(foreign.all())).hasMessageContaining("another topology");
  }

  @Test
  void aCheckedExceptionIsReportedAndFailsOnlyItsInput() {
    words().shuffled().to("count", new Count(), 1);

    try (TopologyHarness run = TopologyHarness.of(app.build(Map.of())).replace("words").start()) {
      Message bad = run.send("words", WordTuple.SCHEMA, WordTuple.of(""));
      Message good = run.send("words", WordTuple.SCHEMA, WordTuple.of("a"));

      assertThat(run.failed()).containsExactly(bad);
      assertThat(run.acked()).containsExactly(good);
      assertThat(run.errors("count"))
          .singleElement()
          .extracting(Throwable::getCause)
          .isInstanceOf(IOException.class);
      assertThat(run.emitted("count", WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("a", 1));
    }
  }

  @Test
  void anInterruptStaysOne() {
    Checked.Runnable hook =
        () -> {
          throw new InterruptedException();
        };

    assertThatThrownBy(hook::run)
        .isNotInstanceOf(FailedException.class)
        .hasCauseInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
