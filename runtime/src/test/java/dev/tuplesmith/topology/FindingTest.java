package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.internal.check.report.Tag;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingTest {
  @Test
  void everyTagOfTheCheckHasItsPublicOne() {
    assertThat(Stream.of(Tag.values()).map(Tag::name))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Finding.Tag.values()).map(Finding.Tag::name).toList());
  }
}
