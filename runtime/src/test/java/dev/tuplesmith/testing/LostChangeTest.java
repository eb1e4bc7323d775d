package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.MUTABLES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.Mutables.Copier;
import dev.tuplesmith.testing.Mutables.Counter;
import java.util.List;
import java.util.function.Consumer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A bolt changes its own copy of a field that has a copier, and passes its input on. */
class LostChangeTest {
  private static final String LOST = "A change to field 'copied' of an input from 'source' is lost";
  private static final Schema<Deep> DEEP = LostChangeTest_DeepTuple.SCHEMA;

  record Holder(@Opaque(copier = Copier.class) Counter counter) {}

  @StreamSchema
  record Deep(List<Holder> copied) {}

  @StreamSchema
  record Part(@Opaque(copier = Copier.class) Counter copied) {}

  static List<ScriptedBolt.Script> waysToPassOn() {
    return List.of(
        (input, bolt) -> bolt.out.emit(MUTABLES.id(), input, input.getValues()),
        (input, bolt) -> bolt.out.emit(input, new Values(input.getValueByField("copied"))),
        (input, bolt) -> MUTABLES.emit(bolt.out, input, MutablesTuple.from(input)));
  }

  @ParameterizedTest
  @MethodSource("waysToPassOn")
  void theChangeTravels(ScriptedBolt.Script passOn) {
    Mutables sent = Mutables.sample();
    try (BoltHarness harness = changingThen(passOn).input(MUTABLES).start()) {
      harness.send(MUTABLES, sent);

      assertThat(copiedIn(harness).value).isEqualTo(1);
      assertThat(sent.copied().value).isZero();
    }
  }

  private static Counter copiedIn(BoltHarness harness) {
    return (Counter)
        harness.emits().get(0).tuple().getValues().stream()
            .filter(Counter.class::isInstance)
            .reduce((first, last) -> last)
            .orElseThrow();
  }

  @Test
  void alsoThroughAnotherSchemaAndFromAnUntypedInput() {
    HarnessBuilder builder =
        harness(
            (input, bolt) -> {
              LostChangeTest_PartTuple.from(input).copied().value++;
              bolt.out.emit(input, input.getValues());
            });

    try (BoltHarness harness = builder.input(new Fields("copied")).start()) {
      harness.send(new Values(new Counter()));

      assertThat(copiedIn(harness).value).isEqualTo(1);
    }
  }

  @Test
  void aChangeToWhatWasReadFromABareListIsReported() {
    HarnessBuilder builder =
        harness(
            (input, bolt) -> {
              DEEP.from(input.getValues()).copied().get(0).counter().value++;
              bolt.out.emit(input, input.getValues());
            });

    assertLost(
        builder.input(DEEP),
        harness -> harness.send(DEEP, new Deep(List.of(new Holder(new Counter())))));
  }

  @Test
  void isNoFaultIfTheChangedCopyIsEmittedToo() {
    ScriptedBolt.Script both =
        (input, bolt) -> {
          Mutables own = MutablesTuple.SCHEMA.from(input.getValues());
          own.change("copied");
          bolt.out.emit(MUTABLES.id(), input, input.getValues());
          MUTABLES.emit(bolt.out, input, own);
        };

    assertThat(counts(harness(both))).containsExactly(0, 1);
  }

  @Test
  void isNoFaultIfTheCopyIsUnchangedOrChangesAreAllowed() {
    ScriptedBolt.Script passOn = waysToPassOn().get(2);

    assertThat(counts(harness(passOn))).containsExactly(0);
    assertThat(counts(changingThen(passOn).allowChangedInputs())).containsExactly(1);
  }

  private static List<Integer> counts(HarnessBuilder builder) {
    try (BoltHarness harness = builder.input(MUTABLES).start()) {
      harness.send(MUTABLES, Mutables.sample());
      return harness.emitted(MUTABLES).stream().map(each -> each.copied().value).toList();
    }
  }

  private static void assertLost(HarnessBuilder builder, Consumer<BoltHarness> send) {
    try (BoltHarness harness = builder.start()) {
      assertThatThrownBy(() -> send.accept(harness))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith(LOST);
    }
  }

  private static HarnessBuilder changingThen(ScriptedBolt.Script passOn) {
    return harness(
        (input, bolt) -> {
          MutablesTuple.from(input).change("copied");
          passOn.run(input, bolt);
        });
  }

  private static HarnessBuilder harness(ScriptedBolt.Script script) {
    return BoltHarness.of(new ScriptedBolt(script)).allowPending().conf(Mutables.conf());
  }
}
