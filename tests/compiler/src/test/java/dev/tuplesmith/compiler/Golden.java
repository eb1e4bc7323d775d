package dev.tuplesmith.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The files in the folder {@code golden}. Run with {@code -Dgolden.update} to write them anew. That
 * refuses a file that a release holds, since it shows what users have stored. Generated source is
 * not stored, and may always change.
 */
final class Golden {
  static final Path FOLDER = Project.RESOURCES.resolve("golden");

  private static final Path RELEASES = Path.of("../../.ci/releases");

  private Golden() {}

  static void assertMatches(String name, String actual) throws IOException {
    Path file = FOLDER.resolve(name);
    if (Boolean.getBoolean("golden.update")) {
      update(file, actual);
    }
    assertThat(file).hasContent(actual);
  }

  /** Each release pins its new lines in a file of its own. {@code newest} takes today's. */
  static void assertLinesMatch(String prefix, String newest, List<String> actual)
      throws IOException {
    List<String> added = new ArrayList<>(actual);
    for (Path file : Project.filesIn(FOLDER, ".txt")) {
      if (file.getFileName().toString().startsWith(prefix) && !file.endsWith(newest)) {
        List<String> pinned = Files.readAllLines(file);
        assertThat(actual).as("the lines of %s", file).containsAll(pinned);
        added.removeAll(pinned);
      }
    }
    assertMatches(newest, String.join("", added.stream().map(line -> line + "\n").toList()));
  }

  static void update(Path file, String content) throws IOException {
    if (Files.exists(file) && Files.readString(file).equals(content)) {
      return;
    }
    assertThat(mayChange(file))
        .withFailMessage(
            "%s is part of a release, and never changes. Change the code, or add a new file.", file)
        .isTrue();
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }

  static boolean mayChange(Path file) throws IOException {
    if (file.toString().endsWith(".java")) {
      return true;
    }
    for (String release : Files.readAllLines(RELEASES)) {
      if (!release.isBlank()
          && !release.startsWith("#")
          && holds(release.split(" +", -1)[1], file)) {
        return false;
      }
    }
    return true;
  }

  private static boolean holds(String commit, Path file) throws IOException {
    Process git =
        new ProcessBuilder("git", "ls-tree", "-r", "--full-tree", "--name-only", commit)
            .redirectErrorStream(true)
            .start();
    String listing = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.onExit().join().exitValue())
        .withFailMessage("Updating a golden file needs the whole git history. %s", listing)
        .isZero();
    // The module's folder had another name in some releases.
    return listing.lines().anyMatch(held -> Path.of(held).endsWith(file));
  }
}
