package dev.tuplesmith.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/**
 * A user's program, written against one release. The module's README says what its folder holds.
 * All tests share it, so that each build compiles it and runs each step only once.
 */
final class Program {
  private static final Path PROGRAMS = Path.of("src/test/programs").toAbsolutePath();

  private static List<Program> all;

  private final Jars writtenFor;
  private final Path folder;
  private final Map<Jars, Jdk.Compiled> compiled = new HashMap<>();
  private final Map<Jars, Path> stored = new HashMap<>();
  private final Map<Jars, Path> histories = new HashMap<>();
  private Path laterVersion;

  private Program(Jars writtenFor) {
    this.writtenFor = writtenFor;
    folder = PROGRAMS.resolve(writtenFor.version());
  }

  /** Oldest first. The last is that of the coming release, once it has one. */
  static synchronized List<Program> all() throws IOException {
    if (all == null) {
      Stream<Jars> coming =
          Stream.of(Jars.TODAY).filter(jars -> Files.exists(PROGRAMS.resolve(jars.version())));
      all =
          Stream.concat(Release.all().stream().map(Release::jars), coming)
              .map(Program::new)
              .toList();
    }
    return all;
  }

  /** Each program with its own release, and with each later one. */
  static List<Arguments> deployments() throws IOException {
    List<Program> programs = all();
    List<Arguments> deployments = new ArrayList<>();
    for (int i = 0; i < programs.size(); i++) {
      for (Program later : programs.subList(i, programs.size())) {
        if (later.isReleased() || later.equals(programs.get(i))) {
          deployments.add(Arguments.of(programs.get(i), later.writtenFor));
        }
      }
    }
    return deployments;
  }

  boolean isReleased() {
    return !writtenFor.equals(Jars.TODAY);
  }

  synchronized Jdk.Compiled compiledBy(Jars jars) throws IOException {
    if (!compiled.containsKey(jars)) {
      compiled.put(jars, Jdk.compile(jars, sources()));
    }
    return compiled.get(jars);
  }

  Path classes(Jars jars) throws IOException {
    return compiledBy(jars).classes();
  }

  /** Today's build of the program, after a change to its schemas. */
  synchronized Path laterVersion() throws IOException {
    if (laterVersion == null) {
      List<Path> sources = sources();
      Path later = folder.resolve("later");
      for (Path changed : Folders.filesIn(later)) {
        sources.remove(folder.resolve("main").resolve(later.relativize(changed)));
        sources.add(changed);
      }
      laterVersion = Jdk.compile(Jars.TODAY, sources).classes();
    }
    return laterVersion;
  }

  /** The folder of what the program stores when it is built and run with these jars. */
  synchronized Path stored(Jars jars) throws IOException {
    if (!stored.containsKey(jars)) {
      Path store = Folders.create("stored-" + jars);
      run(jars, List.of(classes(jars)), "store", store).assertSucceeded();
      stored.put(jars, store);
    }
    return stored.get(jars);
  }

  /** The resource folder in which these jars have recorded the program's schemas. */
  synchronized Path history(Jars jars) throws IOException {
    if (!histories.containsKey(jars)) {
      Path resources = Folders.create("history-" + jars);
      Jdk.run(jars, List.of(classes(jars)), "dev.tuplesmith.SchemaHistory", resources.toString())
          .assertSucceeded();
      histories.put(jars, resources);
    }
    return histories.get(jars);
  }

  boolean takesASurvey() {
    return Files.exists(folder.resolve("main/program/Surveyed.java"));
  }

  static Jdk.Outcome run(Jars runtime, List<Path> classPath, Object... command) throws IOException {
    Stream<Object> words = Stream.concat(Stream.of("program.Main"), Stream.of(command));
    return Jdk.run(runtime, classPath, words.map(Object::toString).toArray(String[]::new));
  }

  private List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>(Folders.filesIn(folder.resolve("main")));
    sources.addAll(Folders.filesIn(PROGRAMS.resolve("common")));
    for (String line : Files.readAllLines(folder.resolve("borrowed.txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        sources.addAll(Folders.filesIn(writtenFor.checkout().resolve(line)));
      }
    }
    return sources;
  }

  @Override
  public String toString() {
    return "the program for " + writtenFor.version();
  }
}
