package dev.tuplesmith.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A user's program, written against one release and compiled by that one or a later one. The
 * module's README says what its folder holds.
 */
final class Program {
  private static List<Program> all;

  final Release release;
  private final Release writtenFor;
  private final Path folder;
  private final Map<Jars, Path> classes = new HashMap<>();
  private Path stored;

  private Program(Release writtenFor, Release release) {
    this.writtenFor = writtenFor;
    this.release = release;
    folder = Path.of("src/test/programs", writtenFor.version()).toAbsolutePath();
  }

  /** Shared by all tests, so that each program is compiled once by each build. */
  static synchronized List<Program> all() throws IOException {
    if (all == null) {
      List<Release> releases = Release.all();
      all = new ArrayList<>();
      for (int i = 0; i < releases.size(); i++) {
        for (Release later : releases.subList(i, releases.size())) {
          all.add(new Program(releases.get(i), later));
        }
      }
    }
    return all;
  }

  synchronized Path compiledBy(Jars jars) throws IOException {
    if (!classes.containsKey(jars)) {
      classes.put(jars, Jdk.compile(jars, sources(), List.of()));
    }
    return classes.get(jars);
  }

  /** The classes that the release compiled. */
  Path oldClasses() throws IOException {
    return compiledBy(release.jars());
  }

  /** Today's build of the program, after a change to its schemas. */
  Path laterVersion() throws IOException {
    List<Path> sources = sources();
    for (Path changed : Folders.filesIn(folder.resolve("later"))) {
      sources.remove(folder.resolve("main").resolve(folder.resolve("later").relativize(changed)));
      sources.add(changed);
    }
    return Jdk.compile(Jars.TODAY, sources, List.of());
  }

  /** Today's build of more components, against the old classes. */
  Path newComponents() throws IOException {
    return Jdk.compile(Jars.TODAY, Folders.filesIn(folder.resolve("mixed")), List.of(oldClasses()));
  }

  /** The folder of what the program stored under the release. */
  synchronized Path storedByRelease() throws IOException {
    if (stored == null) {
      stored = store(release.jars(), oldClasses());
    }
    return stored;
  }

  static Path store(Jars runtime, Path classes) throws IOException {
    Path store = Folders.create("stored-" + runtime.name());
    run(runtime, List.of(classes), "store", store).assertSucceeded();
    return store;
  }

  static Jdk.Outcome run(Jars runtime, List<Path> program, Object... command) throws IOException {
    Stream<Object> words = Stream.concat(Stream.of("program.Main"), Stream.of(command));
    return Jdk.run(runtime, program, words.map(Object::toString).toArray(String[]::new));
  }

  private List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>(Folders.filesIn(folder.resolve("main")));
    for (String line : Files.readAllLines(folder.resolve("borrowed.txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        sources.addAll(Folders.filesIn(writtenFor.checkout().resolve(line)));
      }
    }
    return sources;
  }

  @Override
  public String toString() {
    return "the program for " + writtenFor + ", released with " + release;
  }
}
