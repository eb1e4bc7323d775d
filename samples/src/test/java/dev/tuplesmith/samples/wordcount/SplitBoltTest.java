package dev.tuplesmith.samples.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.samples.common.Line;
import dev.tuplesmith.samples.common.LineTuple;
import dev.tuplesmith.testing.BoltHarness;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitBoltTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          The storm, THE sea!      | the storm the sea
          'Don’t' don't -- 42      | don't don't 42
          Буря, БУРЯ; Καταιγίδα    | буря буря καταιγίδα
          हिन्दी में तूफ़ान।           | हिन्दी में तूफ़ान
          عاصفة، סערה              | عاصفة סערה
          暴风雨，あらし。폭풍        | 暴风雨 あらし 폭풍
          cafe\u0301 café          | café café
          𐐀𐐨 ⛈\uFE0F x             | 𐐨𐐨 x
          """)
  void findsWordsInAnyScript(String text, String words) {
    assertThat(split(text)).containsExactly(words.split(" ", -1));
  }

  @Test
  void takesAVeryLongWord() {
    String word = "a'".repeat(100_000) + "a";

    assertThat(split(word)).containsExactly(word);
  }

  private static List<String> split(String text) {
    try (BoltHarness split = BoltHarness.of(new SplitBolt()).input(LineTuple.SCHEMA).start()) {
      split.send(LineTuple.SCHEMA, new Line(1, text));
      return split.emitted(WordTuple.SCHEMA).stream().map(Word::word).toList();
    }
  }
}
