package dev.tuplesmith.samples.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a topology writes its results. The summary comes last, and says that the run is over. */
public record ResultFolder(String path) implements Serializable {
  private static final String SUMMARY = "summary.txt";

  /** Takes a path from where the user stands. */
  public ResultFolder {
    path = Path.of(path).toAbsolutePath().toString();
  }

  /**
   * Creates the folder, and removes the summary of an earlier run.
   *
   * @throws BadInputException if it cannot be written
   */
  public void prepare() {
    try {
      if (!Files.isWritable(Files.createDirectories(Path.of(path)))) {
        throw new IOException("permission denied");
      }
      Files.deleteIfExists(file(SUMMARY));
    } catch (IOException e) {
      throw new BadInputException("Cannot write results in the folder " + path + ": " + e);
    }
  }

  /** A file in this folder. */
  public Path file(String name) {
    return Path.of(path, name);
  }

  /** Writes a file, which appears whole or not at all. */
  public void write(String name, Stream<String> lines) {
    String text = lines.map(line -> line + "\n").collect(Collectors.joining());
    try {
      Files.createDirectories(Path.of(path));
      Path partial = Files.write(file(name + ".partial"), text.getBytes(UTF_8));
      Files.move(partial, file(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the summary. */
  public void finish(List<String> summary) {
    write(SUMMARY, summary.stream());
  }

  /** Whether the summary is there. */
  public boolean isFinished() {
    return Files.exists(file(SUMMARY));
  }

  /** The text of the summary. */
  public String summary() throws IOException {
    return Files.readString(file(SUMMARY));
  }
}
