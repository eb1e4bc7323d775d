package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffCommandTest {
  private static Path old;

  @TempDir Path folder;

  @BeforeAll
  static void buildTheOldVersion(@TempDir Path shared) throws IOException {
    Path classes = Builds.compile(shared.resolve("old"), order("int id, String user"));
    old = Builds.jar(classes, shared.resolve("old.jar"));
  }

  private static String order(String components) {
    return "@StreamSchema record Order(" + components + ") {}";
  }

  private Path withHistory(String type) throws IOException {
    Path classes = Builds.compile(folder.resolve("new"), type);
    Run.of("record", old, "--into", classes).result();
    return classes;
  }

  @Test
  void anEqualBuildIsNoBreak() {
    assertThat(Run.of("diff", old, old).result()).contains("unchanged").endsWith("No breaks.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          String user, int id                                 | To roll back, build the old version
          int id, String user, Optional<String> note          | To roll back, build the old version
          long id, String user                                | The old version cannot read all
          int id, @StreamField(aliases = "user") String buyer | The old version cannot read all
          int id, Object user                                 | The old version cannot read all
          """)
  void aSafeChangeSaysWhoCanReadWhom(String components, String back) throws IOException {
    Path now = withHistory(order(components));

    assertThat(Run.of("diff", old, now).result())
        .contains("The new version reads all that the old one stored.", back);
    assertThat(Run.of("diff", now).result()).endsWith("No breaks.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          short id, String user             | Order.id was int and is now short
          int id, String user, String note  | Order.note is not in stored frames
          int id, String buyer              | Order.buyer is not in stored frames
          int id, Optional<String> buyer    | Order.user is gone, and the schema has gained Order.buyer
          int id, @Open Number user          | Order.user was String
          """)
  void aBreakIsNamedAndFailsTheBuild(String components, String problem) throws IOException {
    Path now = withHistory(order(components));
    Run diff = Run.of("diff", old, now);

    assertThat(diff.status()).isEqualTo(Main.BREAK);
    assertThat(diff.out()).contains("BREAK", problem);
    assertThat(Run.of("diff", now, "--json").out()).contains("\"break\":true", problem);
  }

  @Test
  void aSafeChangeIsABreakUntilTheOldVersionIsRecorded() throws IOException {
    Path now = Builds.compile(folder.resolve("new"), order("long id, String user"));
    Run diff = Run.of("diff", old, now);

    assertThat(diff.status()).isEqualTo(Main.BREAK);
    assertThat(diff.out()).contains("its history lacks it");
    Run.of("diff", now).assertRefused("it has no history to compare with");
  }

  @Test
  void aSchemaThatLostItsNameIsABreak() throws IOException {
    Run diff =
        Run.of("diff", old, withHistory("@StreamSchema(name = \"b\") record Order(int id) {}"));

    assertThat(diff.status()).isEqualTo(Main.BREAK);
    assertThat(diff.out()).contains("removed, BREAK", "added");
  }

  @Test
  void aRemovedFieldAndWhatCannotBeSeenAreListed() throws IOException {
    Path now =
        withHistory(
            "@StreamSchema(removed = \"user\") record Order(int id, Optional<Object> any) {}");

    assertThat(Run.of("diff", old, now).result())
        .contains("No longer read: Order.user")
        .doesNotContain("reads all that")
        .endsWith("No breaks.");
    assertThat(Run.of("diff", now, now).result())
        .contains("Cannot see into Order.any: an enum or a class that Kryo writes in it");
  }

  @Test
  void aSchemaThatIsNeverStoredIsNeitherRecordedNorJudged() throws IOException {
    Path now =
        Builds.compile(
            folder.resolve("new"), "@StreamSchema(stored = false) record Order(byte a) {}");

    assertThat(Run.of("diff", old, now).result()).contains("unstored").endsWith("No breaks.");
    assertThat(Run.of("record", now, "--into", folder).result()).startsWith("0 new");
  }
}
