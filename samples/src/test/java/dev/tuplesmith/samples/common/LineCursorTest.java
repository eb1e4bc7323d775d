package dev.tuplesmith.samples.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineCursorTest {
  @Test
  void replaysAFailedLineAndEndsOnceAllAreAcked(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("in.txt"), "a\n \nb\n\n");
    LineCursor cursor = new LineCursor(TextFile.of(file.toString()));
    cursor.open();

    assertThat(cursor.next()).contains(new Line(1, "a"));
    assertThat(cursor.next()).contains(new Line(3, "b"));
    cursor.acked();
    cursor.failed(new Line(3, "b"));
    assertThat(cursor.next()).contains(new Line(3, "b"));
    assertThat(cursor.next()).isEmpty();
    assertThat(cursor.takeEnd()).isEmpty();

    cursor.acked();
    assertThat(cursor.takeEnd()).contains(new EndOfInput(2));
    assertThat(cursor.takeEnd()).isEmpty();
    cursor.close();
  }
}
