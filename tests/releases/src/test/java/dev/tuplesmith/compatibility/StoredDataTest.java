package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a release stored opens whole, and what decides where it lies stays the same. */
class StoredDataTest {
  /**
   * The frames that a store may find by their bytes. A worker writes the same ones, but may give
   * non-Latin text another of the format's forms.
   */
  private static final String POSSIBLE_KEYS =
      "*.{VALUES_IN_STATE,VALUE_IN_STATE,GENERATED_SERIALIZER}";

  @ForEachProgram
  void theReleaseOpensWhatItsClassesStoreOnTodaysRuntime(Program program) throws IOException {
    open(
        program.release.jars(),
        Program.store(Jars.TODAY, program.oldClasses()),
        program.oldClasses());
  }

  @ForEachProgram
  void oldClassesOpenItOnTodaysRuntime(Program program) throws IOException {
    open(Jars.TODAY, program.storedByRelease(), program.oldClasses());
  }

  @ForEachProgram
  void newClassesOpenIt(Program program) throws IOException {
    open(Jars.TODAY, program.storedByRelease(), program.compiledBy(Jars.TODAY));
  }

  @ForEachProgram
  void changedSchemasOpenItByTheHistoryThatTheReleaseRecorded(Program program) throws IOException {
    Path history = record(program.release.jars(), program.oldClasses());
    Path later = program.laterVersion();

    Program.run(Jars.TODAY, List.of(later, history), "verify-history").assertSucceeded();
    open(Jars.TODAY, program.storedByRelease(), later, history);
    assertSame(Folders.textsIn(history), Folders.textsIn(record(Jars.TODAY, program.oldClasses())));
  }

  @ForEachProgram
  void theSameSourceGivesTheSameDescriptors(Program program) throws IOException {
    Map<String, String> old = Folders.textsIn(program.oldClasses().resolve("META-INF/tuplesmith"));
    Map<String, String> today =
        Folders.textsIn(program.compiledBy(Jars.TODAY).resolve("META-INF/tuplesmith"));
    // Release 0.1.0 wrote no side files, and no worker reads them.
    today
        .keySet()
        .removeIf(file -> !old.containsKey(file) && file.matches("(reading|sensitive).*"));

    assertSame(old, today);
  }

  @ForEachProgram
  void oldClassesKeepTheirFramesAndKeyHashes(Program program) throws IOException {
    Path stored = Program.store(Jars.TODAY, program.oldClasses());

    assertSame(frozen(program.storedByRelease()), frozen(stored));
  }

  @ForEachProgram
  void theSameSourceGivesTheSameFingerprintsFramesAndKeyHashes(Program program) throws IOException {
    Path stored = Program.store(Jars.TODAY, program.compiledBy(Jars.TODAY));

    assertSame(frozen(program.storedByRelease()), frozen(stored));
  }

  private static void open(Jars runtime, Path stored, Path... program) throws IOException {
    Program.run(runtime, List.of(program), "open", stored).assertSucceeded();
  }

  private static Path record(Jars runtime, Path classes) throws IOException {
    Path resources = Folders.create("history-" + runtime.name());
    Jdk.run(runtime, List.of(classes), "dev.tuplesmith.SchemaHistory", resources.toString())
        .assertSucceeded();
    return resources;
  }

  private static Map<String, String> frozen(Path stored) throws IOException {
    Map<String, String> values = new TreeMap<>();
    for (String line : Files.readAllLines(stored.resolve("frozen.txt"))) {
      String[] nameAndValue = line.split(": ", 2);
      if (!nameAndValue[0].startsWith("frame of ")) {
        values.put(nameAndValue[0], nameAndValue[1]);
      }
    }
    try (DirectoryStream<Path> frames = Files.newDirectoryStream(stored, POSSIBLE_KEYS)) {
      for (Path frame : frames) {
        values.put(
            frame.getFileName().toString(), HexFormat.of().formatHex(Files.readAllBytes(frame)));
      }
    }
    assertThat(values.keySet()).anyMatch(name -> name.endsWith("IN_STATE"));
    return values;
  }

  /** Today's build may add entries. */
  private static void assertSame(Map<String, String> released, Map<String, String> today) {
    assertThat(released).isNotEmpty();
    released.forEach(
        (name, value) ->
            assertThat(today.get(name)).as("%s, as the release had it", name).isEqualTo(value));
  }
}
