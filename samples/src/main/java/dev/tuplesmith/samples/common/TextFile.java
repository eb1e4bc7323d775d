package dev.tuplesmith.samples.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.stream.Stream;

/** The lines of a UTF-8 file. */
public record TextFile(String path, long size) implements LineSource {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * Reads the file through once, so that a fault in it shows before any topology starts.
   *
   * @throws BadInputException if it is missing, unreadable or not UTF-8
   */
  public static TextFile of(String name) {
    try {
      Path path = Path.of(name).toAbsolutePath();
      // A pipe would be empty when the spout came to read it.
      if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
        throw new IOException("it is not a regular file");
      }
      try (Stream<String> lines = Files.lines(path)) {
        return new TextFile(path.toString(), lines.count());
      }
    } catch (IOException | InvalidPathException e) {
      throw unreadable(name, e);
    } catch (UncheckedIOException e) {
      throw unreadable(name, Objects.requireNonNull(e.getCause()));
    }
  }

  private static BadInputException unreadable(String name, Exception cause) {
    String why = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      why = "there is no such file";
    } else if (cause instanceof AccessDeniedException) {
      why = "permission denied";
    } else if (cause instanceof CharacterCodingException) {
      why = "it is not UTF-8 text. Save it as UTF-8";
    }
    return new BadInputException("Cannot read " + name + ": " + why);
  }

  @Override
  @SuppressWarnings("StreamResourceLeak") // The caller closes it.
  public Stream<String> open() {
    try {
      return Files.lines(Path.of(path))
          .map(line -> line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
