package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.topology.FailedException;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class ErrorHooksTest {
  private static final class Picky extends TypedBolt {
    private static final long serialVersionUID = 1;
    private final boolean hasOwnHook;

    Picky(boolean hasOwnHook) {
      this.hasOwnHook = hasOwnHook;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Word> dead = bolt.outlet(WordTuple.SCHEMA.stream());
      bolt.onError(
          (value, tuple, thrown) -> {
            if (thrown.getMessage().startsWith("again")) {
              throw thrown;
            }
            dead.emit(
                WordTuple.of(((Word) value).word() + " " + thrown.getClass().getSimpleName()));
          });
      Handler<Word> handler =
          bolt.on(
              WordTuple.SCHEMA,
              in -> {
                switch (in.word()) {
                  case "io", "again io" -> throw new IOException(in.word());
                  case "bug", "again bug" -> throw new ArithmeticException(in.word());
                  case "replay" -> throw new FailedException(in.word());
                  default -> {}
                }
              });
      if (hasOwnHook) {
        handler.onError((word, tuple, thrown) -> dead.emit(word));
      }
    }
  }

  private static BoltHarness start(boolean hasOwnHook) {
    return BoltHarness.of(new Picky(hasOwnHook)).input(WordTuple.SCHEMA).start();
  }

  private static List<Tuple> send(BoltHarness bolt, String... words) {
    return Stream.of(words).map(word -> bolt.send(WordTuple.SCHEMA, WordTuple.of(word))).toList();
  }

  @Test
  void theHookGetsWhatWasThrownAndItsInputIsAcked() {
    try (BoltHarness bolt = start(false)) {
      List<Tuple> sent = send(bolt, "io", "fine", "bug");

      assertThat(bolt.emitted(WordTuple.SCHEMA))
          .map(Word::word)
          .containsExactly("io IOException", "bug ArithmeticException");
      assertThat(bolt.emits().get(1).anchors()).containsExactly(sent.get(2));
      assertThat(bolt.acked()).isEqualTo(sent);
      assertThat(bolt.errors()).isEmpty();
    }
  }

  @Test
  void aRequestToFailPassesItByAndWhatItThrowsGoesOn() {
    try (BoltHarness bolt = start(false)) {
      List<Tuple> sent = send(bolt, "replay", "again io");

      assertThat(bolt.failed()).isEqualTo(sent);
      assertThat(bolt.emits()).isEmpty();
      assertThat(bolt.errors())
          .singleElement()
          .extracting(Throwable::getCause)
          .isInstanceOf(IOException.class);
      assertThatThrownBy(() -> send(bolt, "again bug"))
          .hasStackTraceContaining("ArithmeticException: again bug");
    }
  }

  @Test
  void aHandlersOwnHookTakesThePlaceOfTheBolts() {
    try (BoltHarness bolt = start(true)) {
      send(bolt, "io");

      assertThat(bolt.emitted(WordTuple.SCHEMA)).containsExactly(WordTuple.of("io"));
    }
  }
}
