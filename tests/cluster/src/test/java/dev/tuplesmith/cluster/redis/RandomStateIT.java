package dev.tuplesmith.cluster.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.testing.BoltHarness;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Random calls on typed state get the same answers from Redis as from the default store. */
class RandomStateIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  @Test
  void itGivesTheAnswersOfTheDefaultStoreThoughItsWorkerIsKilled() throws IOException {
    Path folder = cluster.sandbox().folder();
    Path jar =
        Build.of(cluster.path("random"), "state-random")
            .addTuplesmith()
            .write(cluster.path("random.jar"));
    Journal inRedis = RandomCalls.answers(folder);
    cluster.storm().submit(jar, Build.MAIN_CLASS, "random", Redis.start(cluster.sandbox()));
    TypedStateIT.runRound(cluster, "random", 1);
    StateTopology.rounds(folder).write(2);
    cluster
        .storm()
        .await(
            "random",
            "the next round has begun",
            () -> inRedis.read().size() > StateTopology.ROUND);
    cluster.storm().workers().forEach(ProcessHandle::destroyForcibly);
    TypedStateIT.runRound(cluster, "random", 3);
    cluster.storm().kill("random");

    List<String> answers = inRedis.read().stream().map(entry -> entry.text(0)).distinct().toList();
    Journal inMemory = Journal.in(folder, "state-answers-in-memory");
    try (BoltHarness bolt =
        BoltHarness.of(new RandomCalls(inMemory)).input(StateTopology_VisitTuple.SCHEMA).start()) {
      answers.forEach(
          step -> bolt.send(StateTopology_VisitTuple.SCHEMA, new StateTopology.Visit("north", 0)));
    }
    assertThat(answers)
        .hasSizeGreaterThanOrEqualTo(3 * StateTopology.ROUND)
        .isEqualTo(inMemory.read().stream().map(entry -> entry.text(0)).toList());
  }
}
