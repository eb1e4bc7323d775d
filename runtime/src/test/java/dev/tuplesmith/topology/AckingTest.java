package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.Emit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.ReportedFailedException;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** What becomes of a typed bolt's inputs, and what its emits are anchored to. */
class AckingTest {
  private static final Word TEA = WordTuple.of("tea");
  private static final String NO_ANCHOR = "stream 'default' of Word has no input to anchor to";

  private Outlet<Word> outlet;

  /** A bolt with one outlet, on an untyped input. */
  private BoltHarness start(BiConsumer<BoltDefinition, Outlet<Word>> definition) {
    return Bolts.harness(
            bolt -> {
              outlet = bolt.outlet(WordTuple.SCHEMA.stream());
              definition.accept(bolt, outlet);
            })
        .input(WordTuple.FIELDS)
        .start();
  }

  private static void raise(RuntimeException e) {
    throw e;
  }

  @Test
  void eachEmitIsAnchoredToItsOwnInputWhichIsThenAcked() {
    try (BoltHarness harness = start((bolt, out) -> bolt.on(WordTuple.SCHEMA, out::emit))) {
      Tuple first = harness.send(new Values("tea"));
      Tuple second = harness.send(new Values("milk"));

      assertThat(harness.emitted(WordTuple.SCHEMA)).containsExactly(TEA, WordTuple.of("milk"));
      assertThat(harness.emits())
          .map(Emit::anchors)
          .containsExactly(List.of(first), List.of(second));
      assertThat(harness.acked()).containsExactly(first, second);
    }
  }

  @Test
  void failedExceptionFailsTheInputAndOnlyTheReportedKindIsReported() {
    ReportedFailedException loud = new ReportedFailedException("loud");
    try (BoltHarness harness =
        start(
            (bolt, out) ->
                bolt.on(
                    WordTuple.SCHEMA,
                    in -> raise(in.word().equals("loud") ? loud : new FailedException())))) {
      List<Tuple> sent =
          List.of(harness.send(new Values("loud")), harness.send(new Values("soft")));

      assertThat(harness.failed()).isEqualTo(sent);
      assertThat(harness.acked()).isEmpty();
      assertThat(harness.errors()).containsExactly(loud);
    }
  }

  @Test
  void anyOtherExceptionReachesStormAndLeavesNoAnchorBehind() {
    RuntimeException bug = new ArithmeticException();
    try (BoltHarness harness = start((bolt, out) -> bolt.on(WordTuple.SCHEMA, in -> raise(bug)))) {
      assertThatThrownBy(() -> harness.send(new Values("tea"))).isSameAs(bug);

      assertThat(harness.acked()).isEmpty();
      assertThatIllegalStateException()
          .isThrownBy(() -> outlet.emit(TEA))
          .withMessageContaining(NO_ANCHOR);
    }
  }

  @Test
  void anAutomaticEmitFromAnotherThreadThrowsEvenWhileAHandlerRuns() {
    try (BoltHarness harness =
        start(
            (bolt, out) ->
                bolt.on(
                    WordTuple.SCHEMA,
                    in -> CompletableFuture.runAsync(() -> out.emit(in)).join()))) {
      assertThatThrownBy(() -> harness.send(new Values("tea"))).hasMessageContaining(NO_ANCHOR);
      assertThat(harness.emits()).isEmpty();
    }
  }

  @Test
  void anAutomaticEmitInAManualHandlerThrows() {
    try (BoltHarness harness =
        start((bolt, out) -> bolt.onManual(WordTuple.SCHEMA, (in, tuple) -> out.emit(in)))) {
      assertThatThrownBy(() -> harness.send(new Values("tea"))).hasMessageContaining(NO_ANCHOR);
    }
  }

  @Test
  void aManualHandlerHoldsItsInputsAndAnchorsToSeveralOrNone() {
    try (BoltHarness harness =
        start(
            (bolt, out) -> {
              List<Tuple> held = new ArrayList<>();
              bolt.onManual(WordTuple.SCHEMA, (in, tuple) -> held.add(tuple));
              bolt.onTick(
                  () -> {
                    out.emitAnchored(held, TEA);
                    out.emitUnanchored(TEA);
                    held.forEach(bolt.collector()::ack);
                  });
            })) {
      List<Tuple> sent = List.of(harness.send(new Values("a")), harness.send(new Values("b")));
      assertThat(harness.pending()).isEqualTo(sent);

      harness.tick();

      assertThat(harness.emits()).map(Emit::anchors).containsExactly(sent, List.of());
      assertThat(harness.acked()).isEqualTo(sent);
    }
  }

  @Test
  void failedExceptionFailsAManualHandlersInputToo() {
    try (BoltHarness harness =
        start(
            (bolt, out) ->
                bolt.onManual(WordTuple.SCHEMA, (in, tuple) -> raise(new FailedException())))) {
      Tuple sent = harness.send(new Values("tea"));

      assertThat(harness.failed()).containsExactly(sent);
    }
  }

  @Test
  void aMismatchIsReportedAndFailedAndTheBoltGoesOn() {
    try (BoltHarness harness = start((bolt, out) -> bolt.on(WordTuple.SCHEMA, out::emit))) {
      Tuple bad = harness.send(new Values(7));
      Tuple good = harness.send(new Values("tea"));

      assertThat(harness.failed()).containsExactly(bad);
      assertThat(harness.acked()).containsExactly(good);
      assertThat(harness.errors()).hasSize(1);
      assertThat(harness.errors().get(0))
          .isInstanceOf(SchemaMismatchException.class)
          .hasMessageContainingAll("component 'source'", "word", "String", "Integer 7");
    }
  }

  @Test
  void aMismatchHookDivertsAndAcksOrFails() {
    try (BoltHarness harness =
        start(
            (bolt, out) -> {
              bolt.onManual(WordTuple.SCHEMA, (in, tuple) -> {});
              bolt.onMismatch(
                  (tuple, mismatch) -> {
                    if (tuple.getValue(0) == null) {
                      throw new FailedException(mismatch);
                    }
                    out.emit(WordTuple.of(tuple.getValue(0).toString()));
                  });
            })) {
      Tuple diverted = harness.send(new Values(7));
      Tuple refused = harness.send(new Values((Object) null));

      assertThat(harness.emitted(WordTuple.SCHEMA)).containsExactly(WordTuple.of("7"));
      assertThat(harness.emits().get(0).anchors()).containsExactly(diverted);
      assertThat(harness.acked()).containsExactly(diverted);
      assertThat(harness.failed()).containsExactly(refused);
      assertThat(harness.errors()).isEmpty();
    }
  }

  @Test
  void aBoltThatNeverExpectedTicksIgnoresThem() {
    try (BoltHarness harness = start((bolt, out) -> bolt.on(WordTuple.SCHEMA, out::emit))) {
      harness.tick();
      harness.send(new Values("tea"));
      harness.tick();

      assertThat(harness.emitted(WordTuple.SCHEMA)).containsExactly(TEA);
      assertThat(harness.errors()).isEmpty();
    }
  }

  @Test
  void anEmitOnATickIsNotAnchoredToTheInputBeforeIt() {
    try (BoltHarness harness =
        start(
            (bolt, out) -> {
              bolt.on(WordTuple.SCHEMA, in -> {});
              bolt.onTick(() -> out.emit(TEA));
            })) {
      harness.send(new Values("milk"));
      harness.tick();

      assertThat(harness.emits().get(0).tuple().getMessageId().getAnchors()).isEmpty();
    }
  }
}
