package dev.tuplesmith.cluster.throughput;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.testing.TestTuples;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.topology.OutputFieldsGetter;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

/** That the measurement is fair and that it runs. Its figures are the benchmarks' business. */
class ThroughputIT {
  private static final String[] ROW = {"a", "bb", "ccc", "dddd", "eeeee", "ffffff", "ggggggg"};

  @Test
  void allFormsDoTheSameWork() {
    List<Object> event = new UntypedForm().event(ROW);
    List<Object> joined = HandBatchedAds.join(event);

    assertThat(trace(new TypedForm()))
        .isEqualTo(trace(new UntypedForm()))
        .startsWith(event, joined, HandBatchedAds.digest(joined));
  }

  @Test
  void theUntypedFormRefusesAClassPathWithTheHook() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Submit.main(new String[] {"ads-untyped-1"}))
        .withMessageContaining("Storm's own serializer");
  }

  @Test
  void measuresContendersOnACluster() throws IOException {
    Throughput.Results results =
        Throughput.measure(
            TestCluster.SANDBOXES,
            new Throughput.Plan(1, 0, 1, List.of(100)),
            Stream.of("ads-by_hand-100", "wide4_failing-batched-100")
                .map(StormContender::named)
                .toList());

    assertThat(results.laps().values().stream().flatMap(List::stream))
        .hasSize(3)
        .allSatisfy(
            figures -> {
              assertThat(figures.ackedPerSecond()).isFinite().isPositive();
              assertThat(figures.cpuNanos()).isFinite().isPositive();
              assertThat(figures.medianMillis())
                  .isPositive()
                  .isLessThanOrEqualTo(figures.p99Millis());
            });
    assertThat(results.liveBytes().values().stream().flatMap(List::stream))
        .hasSize(2)
        .allSatisfy(bytes -> assertThat(bytes).isPositive());
  }

  /** The values of each hop, and what the last bolt makes of them. */
  private static List<Object> trace(Form form) {
    List<Object> event = form.event(ROW);
    List<Object> joined = form.join(tuple(form, Form.Hop.EVENT, event));
    long digest = form.digest(tuple(form, Form.Hop.JOINED, joined));
    return List.of(event, joined, digest, form.text(tuple(form, Form.Hop.LINE, form.line("word"))));
  }

  private static Tuple tuple(Form form, Form.Hop hop, List<Object> values) {
    OutputFieldsGetter declared = new OutputFieldsGetter();
    form.declare(hop, declared);
    return TestTuples.untyped(
        new Fields(declared.getFieldsDeclaration().get("default").get_output_fields()), values);
  }
}
