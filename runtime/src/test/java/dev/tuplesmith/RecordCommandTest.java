package dev.tuplesmith;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tuplesmith.fixtures.WordCountTuple;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
  private static final String VERSION =
      HexFormat.of().toHexDigits(WordCountTuple.SCHEMA.fingerprint());

  @TempDir Path project;

  @Test
  void writesEachDescriptorUnderItsFingerprint() throws IOException {
    assertThat(record(project + "/resources"))
        .contains("Recorded dev.tuplesmith.fixtures.WordCount as " + VERSION);

    assertThat(recordedFile())
        .hasContent(
            """
            tuplesmith 1
            schema "dev.tuplesmith.fixtures.WordCount"
            #0 struct
              "word" String
              "count" long
            """);
  }

  @Test
  void leavesRecordedFilesAsTheyAre() throws IOException {
    record(project + "/resources");
    String checkedOut = Files.readString(recordedFile()).replace("\n", "\r\n");
    Files.writeString(recordedFile(), checkedOut);

    assertThat(record(project + "/resources")).startsWith("0 new, ");
    assertThat(Files.readString(recordedFile())).isEqualTo(checkedOut);
  }

  @Test
  void refusesAFolderOutsideAnyModule() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> record(project + "/src/main/resources"))
        .withMessageContaining("Run this in the module's own folder");
    assertThat(project).isEmptyDirectory();
  }

  @Test
  void answersAnOptionWithItsUsage() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> record("--help"))
        .withMessageStartingWith("Usage: ");
  }

  private Path recordedFile() {
    return project.resolve("resources/META-INF/tuplesmith/history/" + VERSION);
  }

  private static String record(String argument) throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    SchemaHistory.record(List.of(argument), new PrintStream(log, true, UTF_8));
    return log.toString(UTF_8);
  }
}
