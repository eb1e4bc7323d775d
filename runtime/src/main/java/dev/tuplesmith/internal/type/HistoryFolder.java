package dev.tuplesmith.internal.type;

import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** Records versions in a module's resources. It only adds, and never leaves half a file. */
public final class HistoryFolder {
  private final Path folder;

  /** Takes the module's resource folder, which need not exist yet. */
  public HistoryFolder(Path resources) {
    Path absolute = resources.toAbsolutePath();
    // In the root of a build with modules, the files would go where no jar picks them up.
    if (!Files.isDirectory(absolute.resolve("..").normalize())) {
      throw new IllegalArgumentException(
          "There is no folder %s. Run this in the module's own folder, or name its resource folder."
              .formatted(absolute.getParent()));
    }
    folder = absolute.resolve(SchemaFiles.HISTORY).normalize();
  }

  /**
   * Records a version, with the fields that are sensitive in it. A field stays sensitive once it
   * has been recorded so, since its stored values are as secret as they were.
   *
   * @param sensitive the texts of the version's files in {@link SchemaFiles#SENSITIVE}
   * @return whether anything was new
   */
  public boolean add(Descriptor version, Collection<String> sensitive) throws IOException {
    Path file = folder.resolve(version.fileName());
    boolean isNew = !Files.exists(file);
    if (!isNew) {
      requireSame(version, file);
    }
    // First, so that a run that is cut off leaves no version with its secrets unmarked.
    boolean marked = addLines(SchemaFiles.SENSITIVE, version, sensitive);
    if (isNew) {
      WholeFiles.write(file, version.toString());
    }
    return isNew || marked;
  }

  private static void requireSame(Descriptor version, Path file) throws IOException {
    try {
      if (!Descriptor.parse(read(file)).equals(version)) {
        throw new WireFormatException("It describes something else");
      }
    } catch (WireFormatException e) {
      throw new WireFormatException(
          "%s should be the descriptor of %s. %s. If it is damaged, delete it and record again."
              .formatted(file, version.name(), e.getMessage()));
    }
  }

  /** Adds to a version's side file in that folder, and says whether any line was new. */
  public boolean addLines(String side, Descriptor version, Collection<String> texts)
      throws IOException {
    Path file = folder.resolve(side + version.fileName());
    Set<String> lines = new LinkedHashSet<>();
    if (Files.exists(file)) {
      lines.addAll(SchemaFiles.lines(read(file)));
    }
    lines.remove("");
    int recorded = lines.size();
    texts.forEach(text -> lines.addAll(SchemaFiles.lines(text)));
    lines.remove("");
    if (lines.size() == recorded) {
      return false;
    }
    WholeFiles.write(file, String.join("\n", lines) + "\n");
    return true;
  }

  private static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return SchemaFiles.read(in);
    }
  }

  @Override
  public String toString() {
    return folder.toString();
  }
}
