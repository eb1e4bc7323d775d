package dev.tuplesmith.cluster;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Merges class folders and jars into one jar to submit, as a shade plugin does. */
public final class TopologyJar {
  private final List<Path> parts = new ArrayList<>();

  /** Starts an empty jar. */
  public TopologyJar() {}

  /** The jar or folder that a class was loaded from. */
  public static Path originOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Adds a jar or a folder. Where two hold the same file, the first wins. */
  public TopologyJar add(Path part) {
    parts.add(part);
    return this;
  }

  /** Adds the whole jar or folder that each class was loaded from. */
  public TopologyJar addOriginsOf(Class<?>... types) {
    Stream.of(types).map(TopologyJar::originOf).forEach(this::add);
    return this;
  }

  /** Adds Tuplesmith's runtime, and with it the hook into Storm's Kryo. */
  public TopologyJar addTuplesmith() {
    return addOriginsOf(Schema.class, StreamSchema.class);
  }

  /** Writes the jar, and returns its path. */
  public Path write(Path jar) throws IOException {
    try (FileSystem target =
        FileSystems.newFileSystem(jar, Map.of("create", true, "noCompression", true))) {
      for (Path part : parts) {
        if (Files.isDirectory(part)) {
          copy(part, target);
        } else {
          try (FileSystem source = FileSystems.newFileSystem(part)) {
            copy(source.getPath("/"), target);
          }
        }
      }
    }
    return jar;
  }

  private static void copy(Path root, FileSystem jar) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path entry = jar.getPath("/", root.relativize(file).toString());
        Files.createDirectories(entry.getParent());
        if (!Files.exists(entry)) {
          Files.copy(file, entry);
        }
      }
    }
  }
}
