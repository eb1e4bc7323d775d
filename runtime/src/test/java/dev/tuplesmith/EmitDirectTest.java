package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.TestTuples;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class EmitDirectTest {
  private static final TypedStream<Word> PICKED = WordTuple.SCHEMA.stream("picked").direct();
  private static final Word WORD = WordTuple.of("a");
  private static final List<Object> VALUES = WordTuple.values(WORD);

  private final Tuple first = TestTuples.of(PICKED, WORD);
  private final Tuple second = TestTuples.of(PICKED, WORD);
  private final List<List<Object>> calls = new ArrayList<>();

  @Test
  void aBoltsEmitsReachStormWithTheirTaskAndAnchors() {
    OutputCollector collector = new OutputCollector(recording(IOutputCollector.class));
    BasicOutputCollector basic = new BasicOutputCollector(collector);
    basic.setContext(second);

    PICKED.emitDirect(collector, 1, first, WORD);
    PICKED.emitDirect(collector, 2, List.of(first, second), WORD);
    PICKED.emitDirect(collector, 3, WORD);
    PICKED.emitDirect(basic, 4, WORD);

    assertThat(calls)
        .containsExactly(
            List.of(1, "picked", List.of(first), VALUES),
            List.of(2, "picked", List.of(first, second), VALUES),
            Arrays.asList(3, "picked", null, VALUES),
            List.of(4, "picked", List.of(second), VALUES))
        .allMatch(call -> call.get(3) instanceof TypedValues);
  }

  @Test
  void aSpoutsEmitsReachStormWithTheirTaskAndMessageId() {
    SpoutOutputCollector collector =
        new SpoutOutputCollector(recording(ISpoutOutputCollector.class));

    PICKED.emitDirect(collector, 1, WORD);
    PICKED.emitDirect(collector, 2, WORD, "id");

    assertThat(calls)
        .containsExactly(
            Arrays.asList(1, "picked", VALUES, null), List.of(2, "picked", VALUES, "id"));
  }

  @Test
  void aStreamThatIsNotDirectIsRefused() {
    OutputCollector collector = new OutputCollector(recording(IOutputCollector.class));

    assertThatIllegalStateException()
        .isThrownBy(() -> WordTuple.SCHEMA.stream().emitDirect(collector, 1, WORD))
        .withMessageContaining("is not direct");
  }

  /** Stands for the executor, behind Storm's own collectors. */
  private <T> T recording(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (executor, method, arguments) -> {
              assertThat(method.getName()).isEqualTo("emitDirect");
              calls.add(Arrays.asList(arguments));
              return null;
            }));
  }
}
