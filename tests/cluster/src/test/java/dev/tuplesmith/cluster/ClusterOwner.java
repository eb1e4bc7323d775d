package dev.tuplesmith.cluster;

import dev.tuplesmith.cluster.workers.PaymentTopology;
import java.io.IOException;
import java.nio.file.Path;

/** Stands in for a test's JVM: it starts a cluster with two workers, and waits to be killed. */
final class ClusterOwner {
  static final String RUNNING = "running";

  private ClusterOwner() {}

  public static void main(String[] args) throws IOException {
    try (Sandbox sandbox = new Sandbox(Path.of(""), "owned")) {
      StormCluster cluster = StormCluster.start(sandbox);
      Path jar = TestCluster.topologies().addTuplesmith().write(sandbox.folder().resolve("a.jar"));
      cluster.submit(jar, PaymentTopology.class.getName(), PaymentTopology.GROUPINGS.name());
      sandbox.await("two workers run", () -> cluster.workers().size() == 2);
      Journal.in(Path.of(""), RUNNING)
          .write(cluster.workers().get(0).pid(), cluster.workers().get(1).pid());
      sandbox.await("this JVM is killed", () -> false);
    }
  }
}
