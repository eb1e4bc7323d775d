package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.tuplesmith.topology.TopologyCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.utils.Utils;

/** Classes that a release compiled do not run on today's runtime, and the check says so. */
class OldClassesTest {
  @ForEachDeployment
  void theCheckSaysToCompileThemAgain(Program program, Jars release) throws IOException {
    assumeThat(program.isReleased()).isTrue();
    List<Path> classPath =
        List.of(program.classes(release), Path.of("target/test-classes").toAbsolutePath());
    String topology = program.stored(release).resolve("topology").toString();

    Jdk.Outcome check = Jdk.run(Jars.TODAY, classPath, PrintFaults.class.getName(), topology);

    check.assertSucceeded();
    assertThat(check.output().lines())
        .anySatisfy(
            fault ->
                assertThat(fault)
                    .contains("STALE_SCHEMA", "dev.tuplesmith.fixtures.WordTuple")
                    .containsIgnoringCase("compile it again"));
  }

  /** Checks the topology in a file. */
  static final class PrintFaults {
    private PrintFaults() {}

    public static void main(String[] args) throws IOException {
      byte[] saved = Files.readAllBytes(Path.of(args[0]));
      StormTopology topology = Utils.thriftDeserialize(StormTopology.class, saved);
      TopologyCheck.report(topology, new Config()).findings().forEach(System.out::println);
    }
  }
}
