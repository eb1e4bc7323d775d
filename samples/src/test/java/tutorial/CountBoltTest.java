package tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tuplesmith.testing.BoltHarness;
import java.util.List;
import org.junit.jupiter.api.Test;

class CountBoltTest {
  @Test
  void countsEachWordSeparately() {
    try (BoltHarness count = BoltHarness.of(new CountBolt()).input(WordTuple.SCHEMA).start()) {
      count.send(WordTuple.SCHEMA, new Word("to"));
      count.send(WordTuple.SCHEMA, new Word("be"));
      count.send(WordTuple.SCHEMA, new Word("to"));

      assertEquals(
          List.of(new WordCount("to", 1), new WordCount("be", 1), new WordCount("to", 2)),
          count.emitted(WordCountTuple.SCHEMA));
    }
  }
}
