package dev.tuplesmith.cluster.survey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.survey.Survey;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SurveyIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static final int TASKS = 4;

  @Test
  void theFilesOfAKilledWorkerMergeWithThoseOfItsSuccessorToTheSameDraft() throws IOException {
    // With no folder set, the files stand beside the logs.
    Path folder = cluster.sandbox().logs().resolve("workers-artifacts").toAbsolutePath();
    Path jar = TestCluster.topologies().addTuplesmith().write(cluster.path("surveyed.jar"));
    cluster.storm().submit(jar, SurveyedTopology.class.getName(), "surveyed");
    cluster
        .storm()
        .await("surveyed", "each task has seen many tuples", () -> busyTasks(folder) == TASKS);
    List<String> before = draft(folder, "before");

    cluster.storm().workers().get(0).destroyForcibly();
    cluster
        .storm()
        .await("surveyed", "a new worker has seen many", () -> busyTasks(folder) >= TASKS + 2);
    cluster.storm().kill("surveyed");

    assertThat(before)
        .contains(
            "long id();", "Optional<String> note();", "List<Integer> prices();", "int total();");
    assertThat(draft(folder, "after")).isEqualTo(before);
  }

  private static long busyTasks(Path folder) {
    return entriesOf(folder.toFile())
        .flatMap(SurveyIT::entriesOf)
        .flatMap(SurveyIT::entriesOf)
        .filter(file -> file.getName().endsWith(".survey") && isBusy(file))
        .count();
  }

  private static Stream<File> entriesOf(File folder) {
    return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
  }

  private static boolean isBusy(File file) {
    try {
      return Pattern.compile(": \\d{3,} tuples")
          .matcher(Survey.read(file.toPath()).toString())
          .find();
    } catch (IOException e) {
      throw new AssertionError("A survey's file is always whole", e);
    }
  }

  /** The lines of code, without the comments, which have the counts. */
  private static List<String> draft(Path folder, String name) throws IOException {
    String cli = Path.of("../../cli/target/tuplesmith-cli.jar").toAbsolutePath().toString();
    Path out = cluster.path(name).toAbsolutePath();
    cluster
        .sandbox()
        .run(
            name,
            cluster
                .sandbox()
                .java(
                    List.of(
                        "-jar",
                        cli,
                        "draft",
                        folder.toString(),
                        "--package",
                        "shop",
                        "--out",
                        out.toString())));
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(out.resolve("shop"))) {
      for (Path file : files.sorted().toList()) {
        Files.readAllLines(file).stream()
            .map(String::strip)
            .filter(line -> !line.matches("/?\\*.*"))
            .forEach(lines::add);
      }
    }
    return lines;
  }
}
