package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemasCommandTest {
  private static final String ORDER =
      """
      @SuppressWarnings("SensitiveInToString")
      @StreamSchema record Order(long id, @Sensitive String card) {
        static { System.setProperty("order.ran", "true"); }
      }
      """;

  @TempDir static Path folder;
  private static Path jar;

  @BeforeAll
  static void build() throws IOException {
    jar = Builds.jar(Builds.compile(folder.resolve("classes"), ORDER), folder.resolve("app.jar"));
  }

  @Test
  void listsAndShowsTheSchemasOfAJarOrAFolderAndRunsNoneOfItsCode() throws IOException {

    assertThat(Run.of("schemas", jar).result())
        .matches("[0-9a-f]{8}  current   shop.Order")
        .isEqualTo(Run.of("schemas", folder.resolve("classes")).result());
    assertThat(Run.of("schemas", jar, "Order").result())
        .contains("'id' long", "sensitive: #0 card");
    assertThat(Run.of("schemas", jar, "--json").result())
        .contains("'schema':'shop.Order'", "'fields':['id','card']");
    assertThat(System.getProperty("order.ran")).isNull();
    Run unknown = Run.of("schemas", jar, "Ordre");
    assertThat(unknown.err())
        .contains("no schema has the name or fingerprint Ordre. It has Order.");
    assertThat(unknown.status()).isEqualTo(Main.USAGE);
  }

  @Test
  void sensitiveChangesNoFingerprint() throws IOException {
    Path plain = Builds.compile(folder.resolve("plain"), ORDER.replace("@Sensitive", ""));

    assertThat(Run.of("schemas", plain).result()).isEqualTo(Run.of("schemas", jar).result());
  }

  @Test
  void aBadFileGetsOneLineThatNamesTheCause() throws IOException {
    byte[] whole = Files.readAllBytes(jar);
    Path cut = Files.write(folder.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    Path huge = Files.createDirectories(folder.resolve("huge/META-INF/tuplesmith"));
    try (RandomAccessFile file = new RandomAccessFile(huge.resolve("00000000").toFile(), "rw")) {
      file.setLength(5 << 20);
    }

    Run.of("schemas", folder.resolve("none.jar")).assertRefused("there is no such file");
    Run.of("schemas", cut).assertRefused("the jar is cut short or damaged");
    Run.of("schemas", "pom.xml").assertRefused("it is not a jar, a folder or a descriptor");
    Run.of("schemas", folder.resolve("source")).assertRefused("it holds no schema");
    Run.of("schemas", folder.resolve("huge")).assertRefused("larger than 4 MiB");
  }

  @Test
  void aNameCannotSteerTheTerminal() throws IOException {
    Path descriptor =
        Files.writeString(
            folder.resolve("descriptor"), "tuplesmith 1\nschema \"a\\u001b[2Jb\"\n#0 struct\n");

    assertThat(Run.of("schemas", descriptor).result()).endsWith("a\\u001b[2Jb");
    assertThat(Run.of("schemas", "no\u001bfile").err()).doesNotContain("\u001b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"schemas", "diff", "decode", "record", "survey", "draft", "port"})
  void eachCommandsHelpHasAnExampleAndTheExitCodes(String command) {
    assertThat(Run.of(command, "--help").result())
        .contains("Example:", "tuplesmith-cli.jar " + command, "Exit codes:")
        .isEqualTo(Run.of("help", command).result());
  }

  @Test
  void helpListsTheCommandsAndAMisspeltOneGetsASuggestion() {
    assertThat(Run.of("help").result()).isEqualTo(Run.of("--help").result()).contains("decode");
    assertThat(Run.of("shemas", "app.jar").err()).contains("Did you mean schemas?");
    assertThat(Run.of("schemas", "app.jar", "--jsno").err()).contains("Did you mean --json?");
  }

  @Test
  void aWrongCommandLineGetsOneLineAndItsOwnCode() {
    for (Run wrong :
        new Run[] {
          Run.of(), Run.of("show"), Run.of("help", "show"), Run.of("schemas", "a", "--all")
        }) {
      assertThat(wrong.status()).isEqualTo(Main.USAGE);
      assertThat(wrong.out()).isEmpty();
      assertThat(wrong.err().lines()).singleElement().asString().contains("--help");
    }
  }
}
