package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordTuple;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.storm.state.DefaultStateSerializer;
import org.junit.jupiter.api.Test;

/**
 * Text outside Latin-1 goes between workers in its quickest form, and is stored in its shortest.
 */
class WideTextTest {
  private final StormWire wire = new StormWire();

  private static List<Object> word(String text) {
    return WordTuple.values(WordTuple.of(text));
  }

  @Test
  void everyStringArrivesExact() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int wideOneIn = 1 + random.nextInt(40);
      char[] chars = new char[random.nextInt(300)];
      for (int at = 0; at < chars.length; at++) {
        chars[at] = (char) random.nextInt(random.nextInt(wideOneIn) == 0 ? 0x10000 : 0x80);
      }
      String text = new String(chars);

      assertThat(wire.send(word(text))).containsExactly(text);
    }
  }

  @Test
  void shortTextTakesTwoBytesForEachUnitAndLongMostlyLatinTextDoesNot() {
    assertThat(wire.write(word("price in €"))).hasSize(5 + 1 + 20);
    assertThat(wire.write(word("a".repeat(1000) + "€"))).hasSize(5 + 3 + 1003);
  }

  @Test
  void aKeyInStormsStateKeepsTheBytesOfTheFirstRelease() {
    byte[] key = new DefaultStateSerializer<>().serialize(word("price in €"));

    assertThat(HexFormat.of().formatHex(key)).endsWith("ac" + "707269636520696e20" + "e282ac");
  }
}
