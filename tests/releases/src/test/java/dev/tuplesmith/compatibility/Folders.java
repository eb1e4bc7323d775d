package dev.tuplesmith.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The tests' folders, which stay under {@code target/runs} to be looked at after a failure. */
final class Folders {
  private Folders() {}

  static Path create(String name) throws IOException {
    Path runs = Files.createDirectories(Path.of("target/runs").toAbsolutePath());
    return Files.createTempDirectory(runs, name + "-");
  }

  static List<Path> filesIn(Path fileOrFolder) throws IOException {
    try (Stream<Path> files = Files.walk(fileOrFolder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** The text of each file, by its path in the folder. */
  static Map<String, String> textsIn(Path folder) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : filesIn(folder)) {
      texts.put(folder.relativize(file).toString(), Files.readString(file, UTF_8));
    }
    return texts;
  }
}
