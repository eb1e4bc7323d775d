package dev.tuplesmith.samples.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class CountBoltTest {
  @Test
  void emitsARunningTotal() {
    try (BoltHarness count = BoltHarness.of(new CountBolt()).input(WordTuple.SCHEMA).start()) {
      Tuple first = count.send(WordTuple.SCHEMA, WordTuple.of("storm"));
      Tuple second = count.send(WordTuple.SCHEMA, WordTuple.of("storm"));

      assertThat(count.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("storm", 1), WordCountTuple.of("storm", 2));
      assertThat(count.emits().get(0).anchors()).containsExactly(first);
      assertThat(count.acked()).containsExactly(first, second);
    }
  }

  @Test
  void looksToUntypedBoltsAsItsUntypedFormDoes() {
    assertThat(untypedEmits(BoltHarness.of(new CountBolt())))
        .isEqualTo(untypedEmits(BoltHarness.of(new UntypedCountBolt())))
        .endsWith(new Values("a", 2L));
  }

  private static List<List<Object>> untypedEmits(HarnessBuilder bolt) {
    try (BoltHarness count = bolt.input(new Fields("word")).start()) {
      Stream.of("a", "b", "a").forEach(word -> count.send(new Values(word)));
      return count.emits().stream().map(emit -> emit.tuple().getValues()).toList();
    }
  }
}
