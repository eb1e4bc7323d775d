package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code -Dgolden.update} may write. */
@EnabledIf(value = "inGitCheckout", disabledReason = "Only git knows what a release holds")
class GoldenUpdateTest {
  static boolean inGitCheckout() {
    return Files.exists(Path.of("../../.git")) && !Files.exists(Path.of("../../.git/shallow"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fingerprints.txt", "Order.descriptor"})
  void aReleasedFileIsRefused(String name) throws IOException {
    Path file = Golden.FOLDER.resolve(name);
    String released = Files.readString(file);

    assertThatThrownBy(() -> Golden.update(file, "other"))
        .hasMessageContaining(name + " is part of a release");
    assertThat(file).hasContent(released);
  }

  @Test
  void generatedSourceMayChange() throws IOException {
    assertThat(Golden.mayChange(Golden.FOLDER.resolve("OrderTuple.java"))).isTrue();
  }

  @Test
  void aFileThatNoReleaseHoldsIsWrittenAgain() throws IOException {
    Path file = Path.of("target/golden/unreleased.descriptor");

    Golden.update(file, "first");
    Golden.update(file, "second");

    assertThat(file).hasContent("second");
  }
}
