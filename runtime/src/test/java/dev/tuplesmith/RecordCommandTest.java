package dev.tuplesmith;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Avros;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.factory.Codecs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
  private static final String VERSION =
      HexFormat.of().toHexDigits(WordCountTuple.SCHEMA.fingerprint());

  @StreamSchema
  record Logged(Avros.Visit visit) {}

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

  @Test
  void notesTheSchemaOfAnAvroRecordSoThatTheCheckFindsAChangeToIt() throws IOException {
    Path resources = project.resolve("resources");
    record(resources.toString());
    Path messages =
        resources.resolve(
            "META-INF/tuplesmith/history/messages/"
                + HexFormat.of().toHexDigits(RecordCommandTest_LoggedTuple.SCHEMA.fingerprint()));
    String today = Files.readString(messages);
    assertThat(verifyWith(resources))
        .anyMatch(line -> line.startsWith("Cannot see into Logged.visit"));

    // What a build would have recorded whose Visit had other fields.
    long other = ((MessageCodec<?>) Codecs.avro(Avros.Chain.class)).definitionHash().orElseThrow();
    Files.writeString(
        messages, today.replaceFirst("\\w+\n", HexFormat.of().toHexDigits(other) + "\n"));
    record(resources.toString());

    assertThatIllegalStateException()
        .isThrownBy(() -> verifyWith(resources))
        .withMessageContaining("Avros$Visit, whose own schema has changed");
  }

  private static List<String> verifyWith(Path resources) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {resources.toUri().toURL()}, before)) {
      thread.setContextClassLoader(loader);
      return SchemaHistory.verify();
    } finally {
      thread.setContextClassLoader(before);
    }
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
