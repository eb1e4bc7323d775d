package dev.tuplesmith.cluster.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.cluster.TestCluster;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Typed state in Redis, after a killed worker and under a later schema. */
class TypedStateIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  @Test
  void itComesBackAfterAKilledWorkerAndWithAnAddedField() throws IOException {
    String port = Redis.start(cluster.sandbox());
    Path first =
        Build.of(cluster.path("first"), "state-first")
            .addTuplesmith()
            .write(cluster.path("first.jar"));
    cluster.storm().submit(first, Build.MAIN_CLASS, "first", port);
    runRound(cluster, "first", 1);

    cluster.storm().workers().forEach(ProcessHandle::destroyForcibly);
    runRound(cluster, "first", 2);
    cluster.storm().kill("first");

    Path resources = cluster.path("resources");
    cluster.storm().submit(first, SchemaHistory.class.getName(), resources.toString());
    Path later =
        Build.of(cluster.path("later"), "state-later")
            .addTuplesmith()
            .add(resources)
            .write(cluster.path("later.jar"));
    cluster.storm().submit(later, Build.MAIN_CLASS, "later", port);
    runRound(cluster, "later", 3);

    assertThat(StateTopology.restored(cluster.sandbox().folder()).read())
        .map(entry -> entry.text(0))
        .containsExactlyInAnyOrder(
            "Visit[shop=north, till=0]=Total[visits=15]",
            "Visit[shop=north, till=1]=Total[visits=15]",
            "Visit[shop=north, till=0]=Total[note=Optional.empty, visits=30]",
            "Visit[shop=north, till=1]=Total[note=Optional.empty, visits=30]");
  }

  static void runRound(TestCluster cluster, String topology, int round) {
    Path folder = cluster.sandbox().folder();
    StateTopology.rounds(folder).write(round);
    cluster
        .storm()
        .await(
            topology,
            "round " + round + " is committed",
            () -> StateTopology.acks(folder).read().size() >= round * StateTopology.ROUND);
  }
}
