package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.WORD;
import static dev.tuplesmith.testing.ScriptedBolt.WORDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.junit.jupiter.api.Test;

class TestTuplesTest {
  @Test
  void makesStormsOwnTupleFromAValue() {
    Tuple tuple = TestTuples.of(WordCountTuple.SCHEMA, WordCountTuple.of("storm", 2));

    assertThat(tuple).isExactlyInstanceOf(TupleImpl.class);
    assertThat(tuple.getLongByField("count")).isEqualTo(2);
    assertThat(WordTuple.from(tuple).word()).isEqualTo("storm");
    assertThat(tuple.getSourceComponent()).isEqualTo("source");
    assertThat(tuple.getSourceStreamId()).isEqualTo("default");
    assertThat(tuple.getMessageId().getAnchors()).hasSize(1);
  }

  @Test
  void comesFromTheNamedComponentAndStream() {
    Tuple tuple = TestTuples.of("split", WORDS, WORD);

    assertThat(tuple.getContext().getComponentId(tuple.getSourceTask())).isEqualTo("split");
    assertThat(tuple.getSourceStreamId()).isEqualTo("words");
  }

  @Test
  void makesAnUntypedTuple() {
    Tuple tuple = TestTuples.untyped(new Fields("count", "word"), new Values(2, "storm"));

    assertThat(WordCountTuple.from(tuple)).isEqualTo(WordCountTuple.of("storm", 2));
  }

  @Test
  void refusesTheWrongNumberOfValues() {
    assertThatThrownBy(() -> TestTuples.untyped(new Fields("a", "b"), new Values(1)))
        .hasMessageContainingAll("expected 2", "found 1");
  }

  @Test
  void makesATick() {
    Tuple tick = TestTuples.tick();

    assertThat(TupleUtils.isTick(tick)).isTrue();
    assertThat(tick.getIntegerByField("rate_secs")).isEqualTo(1);
  }
}
