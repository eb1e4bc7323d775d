package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.DIRECT;
import static dev.tuplesmith.testing.ScriptedBolt.WORDS;
import static dev.tuplesmith.testing.ScriptedBolt.acking;
import static dev.tuplesmith.testing.ScriptedBolt.sendWord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.WordTuple;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A bolt emits one schema on a stream that it declares with another. */
class WrongSchemaTest {
  private static final Schema<Host> HOST = WrongSchemaTest_HostTuple.SCHEMA;

  @StreamSchema
  record Host(String host) {}

  @StreamSchema
  record Term(String word) {}

  static List<ScriptedBolt.Script> wrongEmits() {
    return List.of(
        (input, bolt) -> HOST.stream(WORDS.id()).emit(bolt.out, input, new Host("a")),
        (input, bolt) -> {
          int task = bolt.context.getComponentTasks("consumer").get(0);
          bolt.out.emitDirect(task, DIRECT.id(), input, HOST.values(new Host("a")));
        });
  }

  @ParameterizedTest
  @MethodSource("wrongEmits")
  void isAFaultEvenIfTheTypesFit(ScriptedBolt.Script emit) {
    try (BoltHarness harness = acking(emit).start()) {
      assertThatThrownBy(() -> sendWord(harness))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("is declared as Word [word], but the bolt emitted Host [host]");
    }
  }

  @Test
  void isNoFaultIfTheNamesAreTheSame() {
    ScriptedBolt.Script emit =
        (input, bolt) ->
            WrongSchemaTest_TermTuple.SCHEMA.stream(WORDS.id())
                .emit(bolt.out, input, new Term("b"));
    try (BoltHarness harness = acking(emit).start()) {
      sendWord(harness);

      assertThat(harness.emitted(WORDS)).containsExactly(WordTuple.of("b"));
    }
  }

  @Test
  void isNoFaultToRenameTheValuesOfAnInput() {
    try (BoltHarness harness =
        acking((input, bolt) -> bolt.out.emit(WORDS.id(), input, input.getValues()))
            .input("hosts", HOST.stream())
            .start()) {
      harness.send(HOST, new Host("c"));

      assertThat(harness.emitted(WORDS)).containsExactly(WordTuple.of("c"));
    }
  }
}
