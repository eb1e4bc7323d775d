package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingTest {
  private static final Pattern TAG = Pattern.compile("\"([A-Z]+(?:_[A-Z]+)+)\"");

  @Test
  void theCheckNamesEveryTagAndNoOther() throws IOException {
    Set<String> named = new TreeSet<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/tuplesmith/internal/check"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        TAG.matcher(Files.readString(file)).results().forEach(tag -> named.add(tag.group(1)));
      }
    }
    assertThat(named)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Finding.Tag.values()).map(Finding.Tag::name).toList());
  }
}
