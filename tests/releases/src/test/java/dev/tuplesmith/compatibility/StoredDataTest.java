package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a release stored opens whole, and each key still goes to the task that has its state. */
class StoredDataTest {
  @ForEachDeployment
  void aPlainRebuildOpensItWithNoHistory(Program program, Jars release) throws IOException {
    List<Path> rebuilt = List.of(program.classes(Jars.TODAY));

    Program.run(Jars.TODAY, rebuilt, "open", program.stored(release)).assertSucceeded();
  }

  @ForEachDeployment
  void changedSchemasOpenItByTheHistoryThatTheReleaseRecorded(Program program, Jars release)
      throws IOException {
    List<Path> changed = List.of(program.laterVersion(), program.history(release));

    Program.run(Jars.TODAY, changed, "verify-history").assertSucceeded();
    Program.run(Jars.TODAY, changed, "open", program.stored(release)).assertSucceeded();
  }

  @ForEachDeployment
  void keysHashAsTheyDid(Program program, Jars release) throws IOException {
    assertThat(hashes(program.stored(Jars.TODAY))).containsAll(hashes(program.stored(release)));
  }

  private static List<String> hashes(Path stored) throws IOException {
    List<String> lines = Files.readAllLines(stored.resolve("hashes.txt"));
    assertThat(lines).isNotEmpty();
    return lines;
  }
}
