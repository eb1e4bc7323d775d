package dev.tuplesmith.cluster.throughput;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.testing.TestTuples;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** That the measurement is fair and that it runs. Its figures are the benchmarks' business. */
class ThroughputIT {
  private static final String[] ROW = {"a", "bb", "ccc", "dddd", "eeeee", "ffffff", "ggggggg"};

  @Test
  void bothFormsDoTheSameWork() {
    assertThat(trace(new TypedForm())).isEqualTo(trace(new UntypedForm()));
  }

  @Test
  void theUntypedFormRefusesAClassPathWithTheHook() {
    assertThatIllegalStateException()
        .isThrownBy(() -> UntypedForm.main(new String[0]))
        .withMessageContaining("Storm's own serializer");
  }

  @Test
  void measuresBothFormsOnACluster() throws IOException {
    Throughput.Plan brief = new Throughput.Plan(1, 1, 1);

    Throughput.Round round = Throughput.measure(TestCluster.SANDBOXES, brief, ignored -> {}).get(0);

    assertThat(List.of(round.typed(), round.untyped()))
        .allSatisfy(
            rate -> {
              assertThat(rate.ackedPerSecond()).isFinite().isPositive();
              assertThat(rate.cpuMicrosPerTuple()).isFinite().isPositive();
            });
  }

  /** The fields and values of each hop, and what the last bolt makes of them. */
  private static List<Object> trace(Form form) {
    List<Object> event = form.event(ROW);
    List<Object> joined = form.join(TestTuples.untyped(form.eventFields(), event));
    long digest = form.digest(TestTuples.untyped(form.joinedFields(), joined));
    return List.of(form.eventFields(), event, form.joinedFields(), joined, digest);
  }
}
