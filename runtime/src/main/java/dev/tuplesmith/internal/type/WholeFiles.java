package dev.tuplesmith.internal.type;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes files that a reader finds whole or not at all. */
public final class WholeFiles {
  private WholeFiles() {}

  /** Makes the folder too. */
  public static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    // Not createTempFile, whose file only its owner could read. Readers pass over such a name.
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.writeString(
          draft,
          text,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.WRITE,
          StandardOpenOption.DSYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
