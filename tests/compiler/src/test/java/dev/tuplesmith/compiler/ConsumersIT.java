package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds the folder {@code consumer} outside the checkout, with the README's snippets and the
 * installed artifacts, and runs it beside Storm's jars alone.
 */
class ConsumersIT {
  private static final List<String> ARRIVALS =
      List.of(
          "Word[word=tea, language=null]",
          "WordCount[word=tea, language=null, count=2]",
          "Drawing[shape=Circle[radius=1], title=null]");

  @TempDir Path project;
  private Consumer consumer;

  @BeforeEach
  void copyTheProject() throws IOException {
    consumer = Consumer.copyOf("consumer", project);
  }

  @Test
  void mavenShadesTheSchemasOfTwoModulesIntoOneJar() throws Exception {
    consumer.packageWithMaven();

    assertThat(consumer.runMain("app/target/app-1.jar")).containsSubsequence(ARRIVALS);
  }

  @Test
  void gradleRegeneratesOnlyWhatChanged() throws Exception {
    consumer.edit("build.gradle", "// README", Consumer.snippet("groovy"));
    assertThat(regeneratedByGradle()).containsExactly("DrawingTuple.java", "WordCountTuple.java");

    consumer.edit("app/src/main/java/app/WordCount.java", "long count", "int count");
    assertThat(regeneratedByGradle()).containsExactly("WordCountTuple.java");

    // Here Gradle hands the processor Drawing's class file, where javac 17 hides its @Nullable.
    consumer.edit("app/src/main/java/app/Circle.java", "int radius", "long radius");
    assertThat(regeneratedByGradle()).containsExactly("DrawingTuple.java");
  }

  /** Builds and runs the project, and names the sources that this generated. */
  private List<String> regeneratedByGradle() throws Exception {
    Path generated = Files.createDirectories(project.resolve("app/build/generated"));
    Map<Path, FileTime> before = new HashMap<>();
    for (Path file : Project.filesIn(generated, ".java")) {
      before.put(file, Files.getLastModifiedTime(file));
    }
    consumer.run("gradle", "--no-daemon", "--quiet", "installDist");
    assertThat(consumer.runMain("app/build/install/app/lib/*")).containsSubsequence(ARRIVALS);
    List<String> written = new ArrayList<>();
    for (Path file : Project.filesIn(generated, ".java")) {
      if (!Files.getLastModifiedTime(file).equals(before.get(file))) {
        written.add(file.getFileName().toString());
      }
    }
    return written;
  }
}
