package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.KryoHook;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.Emit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.topology.OutputFieldsGetter;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Outlets, configuration and the life cycle of a typed bolt. */
class BoltDefinitionTest {
  private static final Word TEA = WordTuple.of("tea");
  private static final TypedStream<Word> WORDS = WordTuple.SCHEMA.stream();
  private static final TypedStream<Word> DIRECT = WordTuple.SCHEMA.stream("picked").direct();

  private static Map<String, Object> confOf(Consumer<BoltDefinition> definition) {
    return Bolts.of(definition).getComponentConfiguration();
  }

  @Test
  void outletsDeclareTheirStreams() {
    OutputFieldsGetter declared = new OutputFieldsGetter();

    Bolts.of(bolt -> List.of(WORDS, DIRECT, WORDS).forEach(bolt::outlet))
        .declareOutputFields(declared);

    assertThat(declared.getFieldsDeclaration())
        .isEqualTo(
            Map.of(
                "default", new StreamInfo(List.of("word"), false),
                "picked", new StreamInfo(List.of("word"), true)));
  }

  @Test
  void twoSchemasCannotShareAStreamId() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                confOf(
                    bolt -> List.of(WORDS, WordCountTuple.SCHEMA.stream()).forEach(bolt::outlet)))
        .withMessageContaining("stream 'default' of Word and stream 'default' of WordCount");
  }

  @Test
  void anOutletCannotBeAddedOnceStreamsAreDeclared() {
    assertThatIllegalStateException()
        .isThrownBy(Bolts.harness(bolt -> bolt.onPrepare((c, t) -> bolt.outlet(WORDS)))::start)
        .withMessageContaining("only while define runs");
  }

  @Test
  void defineCannotEmit() {
    assertThatIllegalStateException()
        .isThrownBy(() -> confOf(bolt -> bolt.outlet(WORDS).emitUnanchored(TEA)))
        .withMessageContaining("has not been prepared");
  }

  @Test
  void aDirectOutletEmitsToTheChosenTask() {
    List<Integer> tasks = new ArrayList<>();
    Consumer<BoltDefinition> picker =
        bolt -> {
          Outlet<Word> out = bolt.outlet(DIRECT);
          bolt.onPrepare((conf, context) -> tasks.addAll(context.getComponentTasks("sink")));
          bolt.on(
              WordTuple.SCHEMA,
              in -> {
                out.toTask(tasks.get(2)).emit(in);
                out.toTask(tasks.get(1)).emitUnanchored(in);
              });
        };
    try (BoltHarness bolt = Bolts.harness(picker).input(WORDS).consumer("sink", 3).start()) {
      Tuple sent = bolt.send(WORDS, TEA);

      assertThat(bolt.emits()).map(Emit::task).containsExactly(tasks.get(2), tasks.get(1));
      assertThat(bolt.emits()).map(Emit::anchors).containsExactly(List.of(sent), List.of());
    }
  }

  @Test
  void onlyADirectOutletTakesATaskAndItNeedsOne() {
    assertThatIllegalStateException()
        .isThrownBy(() -> confOf(bolt -> bolt.outlet(WORDS).toTask(1)))
        .withMessageContaining("stream 'default' of Word is not direct");
    try (BoltHarness harness =
        Bolts.harness(bolt -> bolt.on(WordTuple.SCHEMA, bolt.outlet(DIRECT)::emit))
            .input(WORDS)
            .start()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> harness.send(WORDS, TEA))
          .withMessageContaining("direct stream 'picked' of Word needs a task");
    }
  }

  @Test
  void noConfigurationHookDropsTheKryoHookOrTheTickRate() {
    Map<String, Object> conf =
        confOf(
            bolt -> {
              bolt.onTick(Duration.ofMinutes(2), () -> {});
              bolt.configure(Config::clear);
              bolt.configure(own -> own.put(Config.TOPOLOGY_KRYO_DECORATORS, List.of("a.Mine")));
              bolt.configure(own -> own.setMaxTaskParallelism(1));
            });

    assertThat(conf)
        .isEqualTo(
            Map.of(
                Config.TOPOLOGY_KRYO_DECORATORS, List.of("a.Mine", KryoHook.class.getName()),
                Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 120,
                Config.TOPOLOGY_MAX_TASK_PARALLELISM, 1));
  }

  @Test
  void aTickHookWithoutARateLeavesTheTopologysRate() {
    assertThat(confOf(bolt -> bolt.onTick(() -> {})))
        .containsOnlyKeys(Config.TOPOLOGY_KRYO_DECORATORS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"PT0S", "PT-1S", "PT0.5S", "PT1.5S", "P30000D"})
  void aRateThatStormCannotKeepIsRefusedNotRounded(Duration period) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> confOf(bolt -> bolt.onTick(period, () -> {})))
        .withMessageContainingAll("whole seconds", period.toString());
  }

  @Test
  void twoTickRatesAreRefused() {
    Consumer<BoltDefinition> twoRates =
        bolt -> List.of(5, 5, 9).forEach(s -> bolt.onTick(Duration.ofSeconds(s), () -> {}));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> confOf(twoRates))
        .withMessageContaining("5 s and for 9 s");
  }

  @Test
  void hooksAddUpAndCleanupRunsThemAllInReverse() {
    List<String> calls = new ArrayList<>();
    RuntimeException stuck = new IllegalStateException();
    BoltHarness harness =
        Bolts.harness(
                bolt -> {
                  for (String name : List.of("a", "b")) {
                    bolt.onPrepare((conf, context) -> calls.add("prepare " + name));
                    bolt.onTick(() -> calls.add("tick " + name));
                    bolt.onCleanup(() -> calls.add("cleanup " + name));
                  }
                  bolt.onCleanup(
                      () -> {
                        throw stuck;
                      });
                })
            .start();

    harness.tick();

    assertThatThrownBy(harness::close).isSameAs(stuck);
    assertThat(calls)
        .containsExactly("prepare a", "prepare b", "tick a", "tick b", "cleanup b", "cleanup a");
  }

  /** Emits through the first outlet that it ever got, which is the one from its submission. */
  static final class KeepsHandles extends TypedBolt {
    private static final long serialVersionUID = 1;

    private final List<Outlet<Word>> outlets = new ArrayList<>();
    private final List<BoltDefinition> definitions = new ArrayList<>();
    private final List<Handler<Word>> handlers = new ArrayList<>();

    @Override
    protected void define(BoltDefinition bolt) {
      definitions.add(bolt);
      outlets.add(bolt.outlet(WORDS));
      handlers.add(bolt.onManual(WordTuple.SCHEMA, this::pass));
    }

    private void pass(Word word, Tuple tuple) {
      outlets.get(0).emitAnchored(tuple, WordTuple.of(word.word() + " by " + handlers.get(0)));
      definitions.get(0).collector().ack(tuple);
    }
  }

  @Test
  void handlesKeptInFieldsSurviveSubmission() {
    try (BoltHarness bolt = BoltHarness.of(new KeepsHandles()).input(WORDS).start()) {
      Tuple sent = bolt.send(WORDS, TEA);

      assertThat(bolt.emitted(WORDS)).containsExactly(WordTuple.of("tea by Word"));
      assertThat(bolt.acked()).containsExactly(sent);
    }
  }
}
