package dev.tuplesmith.cluster.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.TestCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Back pressure between workers, which a local cluster cannot signal. */
class BackPressureIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  @Test
  void aSlowBoltHoldsBackABatchedSpoutInAnotherWorker() throws IOException {
    Journal counts = Journal.in(cluster.sandbox().folder(), "counts");
    Path jar = TestCluster.topologies().addTuplesmith().write(cluster.path("flood.jar"));
    cluster.storm().submit(jar, FloodTopology.class.getName(), counts.file());
    List<String> done = List.of(FloodTopology.EXECUTED, String.valueOf(FloodTopology.VALUES));
    cluster
        .storm()
        .await(
            FloodTopology.NAME,
            "all values have arrived in order",
            () -> counts.read().stream().anyMatch(entry -> entry.cells().equals(done)));

    long executed = 0;
    long mostInFlight = 0;
    for (Journal.Entry entry : counts.read()) {
      if (entry.text(0).equals(FloodTopology.EXECUTED)) {
        executed = entry.number(1);
      } else {
        mostInFlight = Math.max(mostInFlight, entry.number(1) - executed);
      }
    }
    // A queue that counted batches would have room for all.
    assertThat(mostInFlight).isBetween((long) FloodTopology.QUEUE, FloodTopology.VALUES / 3L);
  }
}
