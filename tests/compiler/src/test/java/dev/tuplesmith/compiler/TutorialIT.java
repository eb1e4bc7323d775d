package dev.tuplesmith.compiler;

import static dev.tuplesmith.compiler.Consumer.snippet;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Does what docs/tutorial.md and the pipeline in docs/recipes.md say, each in an empty folder and
 * with the installed artifacts.
 */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class TutorialIT {
  private static final String TUTORIAL = "docs/tutorial.md";
  private static final String RECIPES = "docs/recipes.md";
  private static final String BUILDS = "docs/reference/build.md";
  private static final String WITH_GRADLE = "## The same with Gradle";
  private static final Pattern STEP =
      Pattern.compile(
          """
          Create `(?<created>\\S+)`:\\s+```\\w+\\n(?<content>.*?)```\
          |In `(?<changed>\\S+)`, change `(?<before>.*?)` to `(?<after>.*?)`\
          |(?<undo>Undo the change)\
          |```sh\\n(?<commands>.*?)```.*?```text\\n(?<output>.*?)```""",
          Pattern.DOTALL);

  @TempDir Path folder;
  @TempDir Path logs;

  private Path changed;
  private String beforeTheChange;

  @Test
  void theTutorialWithMaven() throws Exception {
    String tutorial = read(TUTORIAL);

    follow(tutorial.substring(0, tutorial.indexOf(WITH_GRADLE)));

    assertThat(folder.resolve("target/word-count-1.jar")).exists();
  }

  @Test
  void theTutorialWithGradle() throws Exception {
    String tutorial = read(TUTORIAL);
    createFiles(tutorial, name -> name.startsWith("src/"));

    follow(tutorial.substring(tutorial.indexOf(WITH_GRADLE)));

    assertThat(folder.resolve("build/libs/word-count-all.jar")).exists();
  }

  @Test
  void thePipelineWithMaven() throws Exception {
    createFiles(read(TUTORIAL), name -> !name.startsWith("src/"));
    Consumer project = new Consumer(folder);
    project.edit("pom.xml", "</plugins>", snippet(BUILDS, "xml") + "</plugins>");
    project.edit("pom.xml", "</dependencies>", snippet(RECIPES, "xml") + "</dependencies>");

    follow(read(RECIPES));

    assertThatThePipelineChecksItself("target/sales-1.jar");
  }

  @Test
  void thePipelineWithGradle() throws Exception {
    createFiles(read(TUTORIAL), name -> name.endsWith(".gradle"));
    createFiles(read(RECIPES), name -> true);
    new Consumer(folder).edit("settings.gradle", "word-count", "sales");
    String more = snippet(BUILDS, "groovy") + snippet(RECIPES, "groovy");
    Files.writeString(folder.resolve("build.gradle"), more, StandardOpenOption.APPEND);

    // Takings, and the two schemas that the JSON bolts emit.
    run("gradle -q recordSchemas; gradle -q build", "3 new\nNo breaks.");

    assertThatThePipelineChecksItself("build/libs/sales-all.jar");
  }

  private void assertThatThePipelineChecksItself(String jar) throws Exception {
    assertThat(new Consumer(folder).runMain(jar, "sales.SalesTopology"))
        .contains("The topology passed the check.");
  }

  private static String read(String page) throws IOException {
    return Files.readString(Path.of("../..", page));
  }

  private void createFiles(String text, Predicate<String> names) throws IOException {
    for (Matcher step = STEP.matcher(text); step.find(); ) {
      if (step.group("created") != null && names.test(step.group("created"))) {
        create(step);
      }
    }
  }

  private void follow(String text) throws Exception {
    for (Matcher step = STEP.matcher(text); step.find(); ) {
      if (step.group("created") != null) {
        create(step);
      } else if (step.group("changed") != null) {
        changed = folder.resolve(step.group("changed"));
        beforeTheChange = Files.readString(changed);
        Files.writeString(
            changed, beforeTheChange.replace(step.group("before"), step.group("after")));
      } else if (step.group("undo") != null) {
        Files.writeString(changed, beforeTheChange);
      } else {
        run(step.group("commands"), step.group("output"));
      }
    }
  }

  private void create(Matcher step) throws IOException {
    Path file = folder.resolve(step.group("created"));
    Files.createDirectories(file.getParent());
    Files.writeString(file, step.group("content"));
  }

  private void run(String commands, String shown) throws Exception {
    List<Pattern> lines = shown.lines().map(TutorialIT::withGaps).toList();
    Path log = logs.resolve("output.log");
    ProcessBuilder shell = new ProcessBuilder("sh", "-ec", commands).directory(folder.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("GRADLE_OPTS", "-Dorg.gradle.daemon=false");
    Process process = shell.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      // A running topology waits for its input to end, so look at its output first.
      while (process.isAlive() && !hasAll(log, lines)) {
        Thread.sleep(100);
      }
      process.getOutputStream().close();
      boolean failed = process.waitFor() != 0;
      String printed = commands + printed(log);
      assertThat(hasAll(log, lines)).as(printed).isTrue();
      assertThat(failed).as(printed).isEqualTo(shown.contains("[ERROR]"));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  private static Pattern withGaps(String line) {
    return Pattern.compile(
        Stream.of(line.split("\\.\\.\\.")).map(Pattern::quote).collect(joining(".*")));
  }

  private static boolean hasAll(Path log, List<Pattern> lines) throws IOException {
    String printed = printed(log);
    return lines.stream().allMatch(line -> line.matcher(printed).find());
  }

  private static String printed(Path log) throws IOException {
    return Files.readString(log).replaceAll("\\e\\[[\\d;]*m", ""); // Maven's colours
  }
}
