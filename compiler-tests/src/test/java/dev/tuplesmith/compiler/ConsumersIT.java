package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  @BeforeEach
  void copyTheProject() throws IOException {
    Path template = Project.RESOURCES.resolve("consumer");
    for (Path file : Project.filesIn(template, "")) {
      Path copy = project.resolve(template.relativize(file));
      if (Files.isRegularFile(file)) {
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  @Test
  void mavenShadesTheSchemasOfTwoModulesIntoOneJar() throws Exception {
    edit("pom.xml", "<!-- README -->", snippet("xml"));

    run("mvn", "-B", "-q", "package");

    assertThat(runMain("app/target/app-1.jar")).containsSubsequence(ARRIVALS);
  }

  @Test
  void gradleRegeneratesOnlyWhatChanged() throws Exception {
    edit("build.gradle", "// README", snippet("groovy"));
    assertThat(regeneratedByGradle()).containsExactly("DrawingTuple.java", "WordCountTuple.java");

    edit("app/src/main/java/app/WordCount.java", "long count", "int count");
    assertThat(regeneratedByGradle()).containsExactly("WordCountTuple.java");

    // Here Gradle hands the processor Drawing's class file, where javac 17 hides its @Nullable.
    edit("app/src/main/java/app/Circle.java", "int radius", "long radius");
    assertThat(regeneratedByGradle()).containsExactly("DrawingTuple.java");
  }

  /** Builds and runs the project, and names the sources that this generated. */
  private List<String> regeneratedByGradle() throws Exception {
    Path generated = Files.createDirectories(project.resolve("app/build/generated"));
    Map<Path, FileTime> before = new HashMap<>();
    for (Path file : Project.filesIn(generated, ".java")) {
      before.put(file, Files.getLastModifiedTime(file));
    }
    run("gradle", "--no-daemon", "--quiet", "installDist");
    assertThat(runMain("app/build/install/app/lib/*")).containsSubsequence(ARRIVALS);
    List<String> written = new ArrayList<>();
    for (Path file : Project.filesIn(generated, ".java")) {
      if (!Files.getLastModifiedTime(file).equals(before.get(file))) {
        written.add(file.getFileName().toString());
      }
    }
    return written;
  }

  private static String snippet(String language) throws IOException {
    List<String> blocks =
        Pattern.compile("(?s)```" + language + "\n(.*?)```")
            .matcher(Files.readString(Path.of("../README.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).as("the README's %s blocks", language).hasSize(1);
    return blocks.get(0);
  }

  private void edit(String name, String old, String replacement) throws IOException {
    Path file = project.resolve(name);
    assertThat(file).content().contains(old);
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }

  /** With neither this build's classes nor Thrift, which a user has no need of. */
  private List<String> runMain(String jars) throws Exception {
    String classPath =
        Stream.concat(
                Stream.of(jars),
                Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .filter(entry -> entry.endsWith(".jar"))
                    .filter(
                        jar ->
                            !new File(jar).getName().matches("(tuplesmith|libthrift|jspecify).*")))
            .collect(Collectors.joining(File.pathSeparator));
    return run(System.getProperty("java.home") + "/bin/java", "-cp", classPath, "app.Main");
  }

  private List<String> run(String... command) throws Exception {
    Path log = project.resolve("output.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    int exitCode = builder.start().waitFor();
    assertThat(exitCode).as(Files.readString(log)).isZero();
    return Files.readAllLines(log);
  }
}
