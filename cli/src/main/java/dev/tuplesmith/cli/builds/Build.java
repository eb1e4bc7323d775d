package dev.tuplesmith.cli.builds;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.type.SchemaFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;

/**
 * The schemas in a jar, a class folder, a resource folder, a history folder or a descriptor's file.
 *
 * @param versions by name, each with its current version first
 */
public record Build(Path path, List<Version> versions) {
  /** Reads all of them, and refuses a path that has none. */
  public static Build read(Path path) {
    List<Version> versions = versionsIn(path);
    if (versions.isEmpty()) {
      throw new BadInput(
          "%s: it holds no schema. A build that ran the processor keeps them in %s."
              .formatted(path, SchemaFiles.CURRENT));
    }
    return new Build(
        path,
        versions.stream()
            .sorted(
                Comparator.comparing(Version::name)
                    .thenComparing(Version::status)
                    .thenComparing(Version::fingerprint))
            .toList());
  }

  public List<Version> current() {
    return versions.stream().filter(Version::isCurrent).toList();
  }

  public Optional<Version> currentOf(String name) {
    return current().stream().filter(version -> version.name().equals(name)).findFirst();
  }

  public boolean holds(Version other) {
    return versions.stream().anyMatch(version -> version.schema().equals(other.schema()));
  }

  private static List<Version> versionsIn(Path path) {
    try {
      if (Files.isDirectory(path)) {
        return new BuildFolder(path, "").versions();
      }
      String start = startOf(path);
      if (start.contains("tuplesmith ") && !start.startsWith("PK")) {
        return List.of(BuildFolder.loneDescriptor(path));
      } else if (!start.startsWith("PK")) {
        throw new BadInput(path + ": it is not a jar, a folder or a descriptor");
      }
      try (FileSystem jar = FileSystems.newFileSystem(path)) {
        return new BuildFolder(jar.getPath("/"), path + "!").versions();
      }
    } catch (ZipException | ProviderNotFoundException e) {
      throw new BadInput(path + ": the jar is cut short or damaged");
    } catch (IOException e) {
      throw new BadInput(path, e);
    }
  }

  /** Enough for a descriptor's first line, behind a byte order mark and some blank lines. */
  private static String startOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(32), StandardCharsets.ISO_8859_1);
    }
  }
}
