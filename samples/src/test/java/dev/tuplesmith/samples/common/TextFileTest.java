package dev.tuplesmith.samples.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"é\nb\n", "é\r\nb\r\n", "é\rb", "\uFEFFé\nb"})
  void readsAFileHoweverItWasSaved(String text) throws IOException {
    TextFile file = TextFile.of(Files.writeString(folder.resolve("in.txt"), text).toString());

    assertThat(file.size()).isEqualTo(2);
    assertThat(file.open()).containsExactly("é", "b");
  }

  @Test
  void namesTheCauseInOneLine() throws IOException {
    Path latin = Files.writeString(folder.resolve("latin"), "café", StandardCharsets.ISO_8859_1);
    Path wide = Files.writeString(folder.resolve("wide"), "cafe", StandardCharsets.UTF_16);

    assertUnreadable(folder.resolve("missing"), "there is no such file");
    assertUnreadable(folder, "it is not a regular file");
    assertUnreadable(latin, "it is not UTF-8 text. Save it as UTF-8");
    assertUnreadable(wide, "it is not UTF-8 text. Save it as UTF-8");
  }

  private static void assertUnreadable(Path path, String cause) {
    assertThatThrownBy(() -> TextFile.of(path.toString()))
        .isInstanceOf(BadInputException.class)
        .hasMessage("Cannot read " + path + ": " + cause);
  }
}
