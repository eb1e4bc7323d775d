package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.StormCluster;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;

/**
 * What the contenders of one round share.
 *
 * @param untypedJar the jobs, without Tuplesmith
 * @param typedJar the same with it
 */
public record Stage(Sandbox sandbox, StormCluster storm, Path untypedJar, Path typedJar) {
  static Stage in(Sandbox sandbox, int contenders) throws IOException {
    StormCluster storm = StormCluster.start(sandbox, contenders * Contender.WORKERS);
    TopologyJar classes = new TopologyJar().addOriginsOf(Stage.class);
    Path untypedJar = classes.write(sandbox.folder().resolve("untyped.jar"));
    Path typedJar = classes.addTuplesmith().write(sandbox.folder().resolve("typed.jar"));
    return new Stage(sandbox, storm, untypedJar, typedJar);
  }
}
