package dev.tuplesmith.compiler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Does what docs/tutorial.md says in an empty folder, with the installed artifacts. */
class TutorialIT {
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
  @Timeout(value = 20, unit = TimeUnit.MINUTES)
  void everyStepPrintsWhatThePageShows() throws Exception {
    Matcher step = STEP.matcher(Files.readString(Path.of("../../docs/tutorial.md")));
    while (step.find()) {
      if (step.group("created") != null) {
        Path file = folder.resolve(step.group("created"));
        Files.createDirectories(file.getParent());
        Files.writeString(file, step.group("content"));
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
    assertThat(folder.resolve("target/word-count-1.jar")).exists();
  }

  private void run(String commands, String shown) throws Exception {
    List<Pattern> lines = shown.lines().map(TutorialIT::withGaps).toList();
    Path log = logs.resolve("output.log");
    ProcessBuilder shell = new ProcessBuilder("sh", "-ec", commands).directory(folder.toFile());
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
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
