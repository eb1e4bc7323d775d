package dev.tuplesmith.compatibility;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One build of Tuplesmith, in the checkout that Maven built it in. */
record Jars(String name, Path checkout, String version) {
  static final Jars TODAY =
      new Jars("today", Release.PROJECT, System.getProperty("tuplesmith.version"));

  /** Storm and the rest, with nothing of Tuplesmith. */
  private static final List<Path> LIBRARIES =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(Path::of)
          .filter(entry -> entry.getFileName().toString().matches("(?!tuplesmith-).*\\.jar"))
          .toList();

  Path processor() {
    return jarOf("processor");
  }

  Path commandLine() {
    return checkout.resolve("cli/target/tuplesmith-cli.jar");
  }

  /** The class path of a user's program that consists of these folders. */
  String classPath(List<Path> program) {
    return Stream.of(program, modules(), LIBRARIES)
        .flatMap(List::stream)
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Those of a program's jars that have schemas of their own. */
  List<Path> modulesWithSchemas() throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path module : modules()) {
      try (FileSystem jar = FileSystems.newFileSystem(module)) {
        if (Files.exists(jar.getPath("META-INF/tuplesmith"))) {
          found.add(module);
        }
      }
    }
    return found;
  }

  private List<Path> modules() {
    return Stream.of("annotations", "runtime", "jackson")
        .filter(module -> Files.isDirectory(checkout.resolve(module)))
        .map(this::jarOf)
        .toList();
  }

  private Path jarOf(String module) {
    return checkout.resolve("%1$s/target/tuplesmith-%1$s-%2$s.jar".formatted(module, version));
  }

  @Override
  public String toString() {
    return name;
  }
}
