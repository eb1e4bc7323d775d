package dev.tuplesmith.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Quotes log files in failure messages. */
final class Logs {
  private static final int TAIL_LINES = 25;
  private static final int ERROR_LINES = 8;
  private static final int LINE_LENGTH = 300;

  private Logs() {}

  /** The end of each log under a folder, after its first error if that came earlier. */
  static String tails(Path folder) {
    return under(folder).stream().map(Logs::tail).collect(joining());
  }

  static List<Path> under(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".log")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String read(Path log) {
    try {
      // Unlike readString, this accepts a character that is only half written.
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String tail(Path log) {
    List<String> lines = read(log).lines().toList();
    int start = Math.max(0, lines.size() - TAIL_LINES);
    Stream<String> firstError =
        lines.stream().limit(start).dropWhile(line -> !line.contains(" ERROR ")).limit(ERROR_LINES);
    return Stream.concat(firstError, lines.stream().skip(start))
        .map(line -> line.substring(0, Math.min(line.length(), LINE_LENGTH)))
        .collect(joining("\n", "\n\n==> " + log + "\n", ""));
  }
}
