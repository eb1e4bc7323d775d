package dev.tuplesmith.cli.builds;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.type.SchemaFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the modules of a project in the usual layout of Maven or of Gradle. */
public final class Modules {
  private static final List<String> CLASS_FOLDERS =
      List.of("target/classes", "build/classes/java/main");

  /** These may hold whole projects, as copies or as test data, but no module. */
  private static final Set<String> NO_MODULES = Set.of("src", "target", "build", "node_modules");

  /** A module that has compiled schemas. */
  public record Module(Path classes, Path resources) {}

  private Modules() {}

  /** Those in this folder and below it, in the order of their paths. */
  public static List<Module> under(Path project) {
    List<Module> found = new ArrayList<>();
    try {
      if (Files.isDirectory(project)) {
        search(project, found);
      } else if (Files.notExists(project)) {
        throw new NoSuchFileException(project.toString());
      }
    } catch (IOException e) {
      throw new BadInput(project, e);
    }
    return found;
  }

  private static void search(Path folder, List<Module> found) throws IOException {
    CLASS_FOLDERS.stream()
        .map(folder::resolve)
        .filter(classes -> Files.isDirectory(classes.resolve(SchemaFiles.NAMES)))
        .forEach(classes -> found.add(new Module(classes, folder.resolve("src/main/resources"))));
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.filter(Modules::mayHoldModules).sorted().toList()) {
        search(entry, found);
      }
    }
  }

  private static boolean mayHoldModules(Path entry) {
    String name = entry.getFileName().toString();
    return !name.startsWith(".")
        && !NO_MODULES.contains(name)
        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS);
  }
}
