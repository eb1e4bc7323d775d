package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.codec.factory.Codecs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** The snapshot of a small map with strings for keys is held in an array. */
class FlatMapTest {
  private static final Codec<Map<String, Integer>> CODEC =
      Codecs.map(Codecs.nullable(Frames.STRING), Codecs.nullable(Frames.INT));

  private final Frames frames = new Frames();
  private final Random random = new Random(1);

  /** These two have one hash code, and so do many strings that are made of them. */
  private String key() {
    StringBuilder key = new StringBuilder();
    for (int part = random.nextInt(9); part > 0; part--) {
      key.append(random.nextBoolean() ? "Aa" : "BB");
    }
    return random.nextInt(200) == 0 ? null : key.toString();
  }

  @Test
  void itAnswersAsTheOriginalAtEverySize() {
    for (int size = 0; size < 140; size++) {
      Map<String, Integer> original = new LinkedHashMap<>();
      while (original.size() < size) {
        original.put(key(), random.nextInt(5) == 0 ? null : random.nextInt());
      }
      Map<String, Integer> snapshot = CODEC.accept(original, "map");
      assertAlike(snapshot, original);
      assertAlike(frames.send(CODEC, original), original);
      assertAlike(Utils.javaDeserialize(Utils.javaSerialize(snapshot), Map.class), original);
    }
  }

  private void assertAlike(Map<?, ?> map, Map<String, Integer> original) {
    assertThat(new ArrayList<>(map.entrySet())).isEqualTo(new ArrayList<>(original.entrySet()));
    assertThat(map.equals(original) && original.equals(map)).isTrue();
    assertThat(map).hasSameHashCodeAs(original).hasToString(original.toString());
    for (String key : new String[] {key(), key(), key(), null}) {
      assertThat(map.get(key)).isEqualTo(original.get(key));
      assertThat(map.containsKey(key)).isEqualTo(original.containsKey(key));
    }
  }

  @Test
  void itCannotBeChanged() {
    Map<String, Integer> map = CODEC.accept(Map.of("a", 1), "map");
    List<Runnable> changes =
        List.of(
            map::clear,
            () -> map.put("b", 2),
            () -> map.remove("a"),
            () -> map.replaceAll((key, value) -> 2));

    for (Runnable change : changes) {
      assertThatThrownBy(change::run).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void ofEqualKeysInAFrameTheLastValueCounts() {
    byte[] frame = Frames.withHeader("02" + "010161" + "0103" + "010161" + "0105");

    assertThat(CODEC.read(frames.open(frame))).containsExactly(Map.entry("a", 2));
  }
}
