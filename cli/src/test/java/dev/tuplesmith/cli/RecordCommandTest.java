package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
  private static final String HISTORY = "src/main/resources/META-INF/tuplesmith/history";

  @TempDir Path project;

  private Path module(String name, String classes, String components) throws IOException {
    Files.createDirectories(project.resolve(name).resolve("src/main"));
    return Builds.compile(
        project.resolve(name).resolve(classes),
        "@SuppressWarnings(\"SensitiveInToString\") @StreamSchema(name = \"%s\") record Order(%s) {}"
            .formatted(name, components));
  }

  private List<String> textsInHistoryOf(String module) throws IOException {
    try (Stream<Path> files = Files.walk(project.resolve(module).resolve(HISTORY))) {
      List<String> texts = new ArrayList<>();
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.add(Files.readString(file));
      }
      return texts;
    }
  }

  @Test
  void eachModuleGetsItsOwnHistoryOnce() throws IOException {
    module("maven", "target/classes", "int a");
    module("gradle", "build/classes/java/main", "@Sensitive int b");

    assertThat(Run.of("record", project).result()).endsWith("2 new, 0 already recorded");
    assertThat(Run.of("record", project).result()).isEqualTo("0 new, 2 already recorded");
    assertThat(textsInHistoryOf("maven"))
        .containsExactly("tuplesmith 1\nschema \"maven\"\n#0 struct\n  \"a\" int\n");
    assertThat(textsInHistoryOf("gradle")).hasSize(2).contains("#0 \"b\"\n");
  }

  @Test
  void aDraftThatABuildLeftBehindIsNotRecorded() throws IOException {
    module("app", "target/classes", "int draft");
    module("app", "target/classes", "int kept");

    Run.of("record", project).result();

    assertThat(textsInHistoryOf("app")).singleElement().asString().contains("kept");
  }

  @Test
  void aBadModuleKeepsAllFromBeingWritten() throws IOException {
    module("a", "target/classes", "int a");
    Path broken = module("b", "target/classes", "int b");
    Files.writeString(broken.resolve("META-INF/tuplesmith/00000000"), "tuplesmith 1\nsche");

    Run.of("record", project).assertRefused("00000000");

    assertThat(project.resolve("a").resolve(HISTORY)).doesNotExist();
  }

  @Test
  void aProjectThatWasNotCompiledIsRefused() {
    Run.of("record", project).assertRefused("Compile the project first");
  }
}
