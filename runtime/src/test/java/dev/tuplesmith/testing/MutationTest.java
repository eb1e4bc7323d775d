package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.MUTABLES;
import static dev.tuplesmith.testing.ScriptedBolt.acking;
import static dev.tuplesmith.testing.ScriptedBolt.sendWord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MutationTest {
  @ParameterizedTest
  @ValueSource(strings = {"bytes", "date", "nested", "shared", "copied"})
  void reportsAChangeAfterEmit(String field) {
    try (BoltHarness harness = emittingThenChanging(field).start()) {
      assertThatThrownBy(() -> sendWord(harness))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith(
              "Field '%s' of stream 'mutables' was changed after it was emitted", field);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bytes", "date", "nested", "shared", "copied"})
  void reportsAChangeInAnInput(String field) {
    try (BoltHarness harness = changingItsInput(field).start()) {
      assertThatThrownBy(() -> harness.send(MUTABLES, Mutables.sample()))
          .isInstanceOf(AssertionError.class)
          .hasMessageStartingWith(
              "Field '%s' of stream 'mutables' was changed in an input from 'source'", field);
    }
  }

  @Test
  void letsABoltChangeItsInputIfAllowed() {
    try (BoltHarness harness = changingItsInput("shared").allowChangedInputs().start()) {
      Mutables own = Mutables.sample();
      Tuple input = harness.send(MUTABLES, own);

      assertThat(MutablesTuple.from(input).shared().value).isOne();
      assertThat(own.shared().value).isZero();
    }
  }

  @Test
  void reportsAChangeInAnUntypedInput() {
    try (BoltHarness harness =
        acking((input, bolt) -> ((Map<?, ?>) input.getValue(1)).clear())
            .input("legacy", "pages", new Fields("url", "metadata"))
            .start()) {
      Values page = new Values("a", new HashMap<>(Map.of("depth", 1)));

      assertThatThrownBy(() -> harness.send("legacy", "pages", page))
          .hasMessageStartingWith("Field 'metadata' of stream 'pages' was changed in an input");
    }
  }

  @Test
  void reportsAListThatIsReusedForALaterEmit() {
    ScriptedBolt.Script reusing =
        (input, bolt) -> {
          Values values = bolt.kept == null ? new Values("") : (Values) bolt.kept;
          values.set(0, input.getValue(0));
          bolt.out.emit(input, values);
          bolt.kept = values;
        };
    BoltHarness harness = acking(reusing).start();
    harness.send(new Values("first"));
    harness.send(new Values("second"));

    assertThatThrownBy(harness::close)
        .hasMessageStartingWith("Field 'value' of stream 'default' was changed after");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void reportsAListThatGrew(boolean byWritableValue) {
    ScriptedBolt.Script growing =
        (input, bolt) -> {
          Values values = new Values("a");
          bolt.out.emit(input, values);
          values.add(byWritableValue ? "b" : new UUID(1, 2));
        };
    try (BoltHarness harness = acking(growing).start()) {
      assertThatThrownBy(() -> sendWord(harness))
          .hasMessageStartingWith("The list of values of stream 'default' was changed after");
    }
  }

  private static HarnessBuilder emittingThenChanging(String field) {
    return acking(
            (input, bolt) -> {
              Mutables value = Mutables.sample();
              MUTABLES.emit(bolt.out, input, value);
              value.change(field);
            })
        .conf(Mutables.conf());
  }

  private static HarnessBuilder changingItsInput(String field) {
    return acking((input, bolt) -> MutablesTuple.from(input).change(field))
        .input(MUTABLES)
        .conf(Mutables.conf());
  }

  static final class Key {
    String name = "a";
    int hash;

    @Override
    public int hashCode() {
      hash = hash == 0 ? name.hashCode() : hash;
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key that && name.equals(that.name);
    }
  }

  @StreamSchema
  record Keyed(Key key) {}

  @Test
  void aHashThatAnInputKeepsIsNoChangeButAnotherFieldIs() {
    TypedStream<Keyed> keys = MutationTest_KeyedTuple.SCHEMA.stream("keys");
    try (BoltHarness hashing =
            acking((input, bolt) -> assertThat(input.getValue(0).hashCode()).isEqualTo('a'))
                .input("source", keys)
                .start();
        BoltHarness renaming =
            acking((input, bolt) -> ((Key) input.getValue(0)).name = "b")
                .input("source", keys)
                .start()) {
      hashing.send(keys, new Keyed(new Key()));

      assertThatThrownBy(() -> renaming.send(keys, new Keyed(new Key())))
          .hasMessageStartingWith("Field 'key' of stream 'keys' was changed in an input");
    }
  }
}
