package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A reader reuses the keys that it has met, and must never take one key for another. */
class MapKeysTest {
  @StreamSchema
  record Keyed(Map<String, Integer> snapshot, HashMap<Object, Integer> shared) {}

  @Test
  void keysThatDifferInOneCharacterAnywhereStayApart() {
    Frames frames = new Frames();
    Random random = new Random(1);
    for (int round = 0; round < 5_000; round++) {
      Map<String, Integer> entries = new HashMap<>();
      for (int i = random.nextInt(1, 5); i > 0; i--) {
        char[] key = new char[random.nextInt(70)];
        if (key.length > 0) {
          key[random.nextInt(key.length)] = "\0a\u00e9\u4e16".charAt(random.nextInt(4));
        }
        entries.put(new String(key), random.nextInt());
      }
      Keyed sent = new Keyed(entries, new HashMap<>(entries));

      assertThat(frames.read(frames.write(MapKeysTest_KeyedTuple.values(sent)))).isEqualTo(sent);
    }
  }
}
