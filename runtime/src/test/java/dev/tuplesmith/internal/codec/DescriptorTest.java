package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import dev.tuplesmith.internal.type.SchemaFiles;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptorTest {
  private static final String HEAD = "tuplesmith 1\nschema \"A\"\n#0 struct\n";

  private final Descriptor order = Frames.descriptorOf(OrderTuple.SCHEMA);

  @TempDir Path resources;

  @Test
  void aFileAsAnEditorOrGitSavesItIsTheSameVersion() throws IOException {
    String text = order.toString();
    for (String saved :
        new String[] {
          "\uFEFF" + text.replace("\n", "\r\n"), text.strip(), text.replace("\n", " \t\n\n")
        }) {
      assertThat(findSavedAs(saved)).isEqualTo(order);
    }
  }

  @Test
  void anEditedFileIsRefusedByName() {
    assertThatThrownBy(() -> findSavedAs(order.toString().replace("long", "int")))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContainingAll("history/" + order.fileName(), "Restore the file");
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    String text = order.toString().strip();
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> findSavedAs(cut))
          .isInstanceOf(WireFormatException.class)
          .hasMessageContaining("Corrupt descriptor");
    }
  }

  @Test
  void aHugeFileIsRefused() {
    assertThatThrownBy(() -> findSavedAs(order + "\n".repeat(SchemaFiles.MAX_BYTES)))
        .hasMessageContaining("larger than 4 MiB");
  }

  private Descriptor findSavedAs(String text) throws IOException {
    Path history = Files.createDirectories(resources.resolve(DescriptorFiles.HISTORY));
    Files.writeString(history.resolve(order.fileName()), text);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {resources.toUri().toURL()}, null)) {
      return DescriptorFiles.find(loader, order.fingerprint());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"a\" integer | line 6, column 14: this is not a type",
        "\"a\" #1 | line 6, column 9: there is no such definition",
        "\"a\" #99999999999 | there is no such definition",
        "\"a\" map<int> | expected ','",
        "\"a\" int?? | expected the end of the line",
        "\"a int | a name has no closing quote",
        "\"\\u12\" int | expected four hex digits",
        "\"first\" int | this name stands twice"
      })
  void aFaultIsGivenWithItsLineAndColumn(String member, String problem) {
    assertCorrupt(HEAD + "  \"first\" int\n\n  " + member, problem);
  }

  @Test
  void aLaterFormatAsksForANewerRuntime() {
    assertCorrupt(HEAD.replace("tuplesmith 1", "tuplesmith 4"), "needs a newer");
  }

  @Test
  void endlessNestingIsRefused() {
    assertCorrupt(HEAD + "  \"a\" " + "list<".repeat(100_000), "nested deeper than 64");
  }

  @Test
  void aLongChainOfDefinitionsCostsInProportion() {
    int links = 20_000;
    String chain =
        IntStream.rangeClosed(1, links)
            .mapToObj(i -> "  \"children\" list<#" + i + ">\n#" + i + " struct\n")
            .collect(Collectors.joining("", HEAD, ""));

    long allocated =
        Frames.allocatedBy(
            () ->
                assertThat(
                        new FrameReader<>(
                                Descriptor.parse(chain), LimitsTest_NodeTuple.SCHEMA.codec())
                            .problems())
                    .singleElement()
                    .asString()
                    .contains("children is not in stored frames"));

    assertThat(allocated).isLessThan(10_000L * links);
  }

  private static void assertCorrupt(String text, String problem) {
    assertThatThrownBy(() -> Descriptor.parse(text))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining(problem);
  }
}
