package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.DIRECT;
import static dev.tuplesmith.testing.ScriptedBolt.MUTABLES;
import static dev.tuplesmith.testing.ScriptedBolt.WORD;
import static dev.tuplesmith.testing.ScriptedBolt.WORDS;
import static dev.tuplesmith.testing.ScriptedBolt.acking;
import static dev.tuplesmith.testing.ScriptedBolt.running;
import static dev.tuplesmith.testing.ScriptedBolt.sendWord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class BoltHarnessTest {
  @Test
  void givesTypedEmitsWithTheirAnchors() {
    try (BoltHarness harness =
        acking((input, bolt) -> WORDS.emit(bolt.out, input, WordTuple.from(input))).start()) {
      Tuple input = sendWord(harness);

      assertThat(harness.emitted(WORDS)).containsExactly(WORD);
      assertThat(harness.emitted(MUTABLES)).isEmpty();
      Emit emit = harness.emits().get(0);
      assertThat(emit.anchors()).containsExactly(input);
      assertThat(emit.tuple().getMessageId().getAnchors())
          .isEqualTo(input.getMessageId().getAnchors());
      assertThat(harness.acked()).containsExactly(input);
      assertThat(harness.failed()).isEmpty();
    }
  }

  @Test
  void givesFailsAndReportedErrors() {
    ScriptedBolt.Script failing =
        (input, bolt) -> {
          bolt.out.reportError(new IOException("disk"));
          bolt.out.fail(input);
        };
    try (BoltHarness harness = running(failing).start()) {
      Tuple input = sendWord(harness);

      assertThat(harness.failed()).containsExactly(input);
      assertThat(harness.acked()).isEmpty();
      assertThat(harness.errors()).extracting(Throwable::getMessage).containsExactly("disk");
    }
  }

  @Test
  void sendsFromTheInputThatIsMeant() {
    try (BoltHarness harness =
        acking((input, bolt) -> {})
            .input("split", WORDS)
            .input("legacy", "lines", new Fields("line"))
            .start()) {
      assertThat(harness.send(WORDS, WORD).getSourceComponent()).isEqualTo("split");
      assertThat(harness.send("legacy", "lines", new Values("x")).getStringByField("line"))
          .isEqualTo("x");
      assertThatThrownBy(() -> sendWord(harness))
          .hasMessageContainingAll("Several inputs", "'source'/'default'", "'split'/'words'");
      assertThatThrownBy(() -> harness.send("legacy", "line", new Values("x")))
          .hasMessageContainingAll("No input fits", "'legacy'/'lines'");
    }
  }

  @Test
  void refusesTwoInputsOfOneName() {
    assertThatThrownBy(() -> acking((input, bolt) -> {}).input(WordCountTuple.SCHEMA))
        .hasMessageContaining("'source' has an input stream 'default' already");
  }

  @Test
  void refusesToReadAStreamThatWasNotDeclared() {
    try (BoltHarness harness = acking((input, bolt) -> {}).start()) {
      assertThatThrownBy(() -> harness.emitted(WordTuple.SCHEMA.stream("word")))
          .hasMessageContainingAll("no stream 'word'", "words");
    }
  }

  @Test
  void sendsTicksAtTheConfiguredRateThatNeedNoAck() {
    try (BoltHarness harness =
        running((tick, bolt) -> bolt.out.emit(new Values(tick.getValueByField("rate_secs"))))
            .conf(Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 7))
            .start()) {
      harness.tick();

      assertThat(harness.emits().get(0).tuple().getValues()).containsExactly(7);
      assertThat(harness.pending()).isEmpty();
    }
  }

  @Test
  void tellsTheTaskOfADirectEmit() {
    ScriptedBolt.Script toLastTask =
        (input, bolt) -> {
          int task = bolt.context.getComponentTasks("workers").get(2);
          assertThat(bolt.context.getThisTargets().get("direct")).containsOnlyKeys("workers");
          bolt.out.emitDirect(task, DIRECT.id(), input, input.getValues());
        };
    try (BoltHarness harness = acking(toLastTask).consumer("workers", 3).start()) {
      List<Integer> workers = sendWord(harness).getContext().getComponentTasks("workers");

      assertThat(harness.emits()).extracting(Emit::task).containsExactly(workers.get(2));
    }
  }

  @Test
  void givesAWorkingContext() {
    ScriptedBolt.Script counting =
        (input, bolt) -> {
          bolt.out.emit(new Values(bolt.context.registerGauge("size", () -> 1L).getValue()));
          bolt.out.emit(new Values(bolt.context.getThisComponentId()));
          bolt.out.emit(new Values(bolt.conf.get("greeting")));
        };
    try (BoltHarness harness = acking(counting).conf(Map.of("greeting", "hi")).start()) {
      sendWord(harness);

      assertThat(harness.emits())
          .extracting(emit -> emit.tuple().getValue(0))
          .containsExactly(1L, "bolt", "hi");
    }
  }

  @Test
  void takesEmitsAndAcksFromOtherThreads() {
    ScriptedBolt.Script later =
        (input, bolt) ->
            bolt.context
                .getSharedExecutor()
                .execute(
                    () -> {
                      WORDS.emit(bolt.out, input, WordTuple.from(input));
                      bolt.out.ack(input);
                    });
    List<Word> words = IntStream.range(0, 200).mapToObj(i -> WordTuple.of("w" + i)).toList();
    try (BoltHarness harness = running(later).start()) {
      words.forEach(word -> harness.send(WordTuple.SCHEMA, word));

      harness.await(Duration.ofSeconds(30), () -> harness.pending().isEmpty());

      assertThat(harness.emitted(WORDS)).hasSameSizeAs(words).containsAll(words);
    }
  }

  @Test
  void stopsWaitingAtTheTimeout() {
    try (BoltHarness harness = running((input, bolt) -> {}).allowPending().start()) {
      sendWord(harness);

      assertThatThrownBy(() -> harness.await(Duration.ZERO, () -> harness.pending().isEmpty()))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("1 inputs pending");
    }
  }

  @Test
  void anExceptionReachesTheTestUnchangedAndStopsNothing() {
    try (BoltHarness harness =
        acking((input, bolt) -> Integer.parseInt(input.getString(0))).start()) {
      assertThatThrownBy(() -> sendWord(harness)).isExactlyInstanceOf(NumberFormatException.class);
      Tuple next = harness.send(new Values("7"));

      assertThat(harness.acked()).containsExactly(next);
    }
  }

  @Test
  void takesNothingOnceClosed() {
    BoltHarness harness = acking((input, bolt) -> {}).start();
    harness.close();

    assertThatThrownBy(() -> sendWord(harness)).hasMessage("The harness is closed");
  }
}
