package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.storm.state.DefaultStateSerializer;
import org.junit.jupiter.api.Test;

/** Storm's state looks a key up by its bytes, which start with the name of its class. */
class StateKeyTest {
  @StreamSchema
  record Keyed(List<String> path, Set<String> tags, Map<String, Long> counts) {}

  private final DefaultStateSerializer<Object> keys = new DefaultStateSerializer<>();
  private final List<String> path = new ArrayList<>(List.of("a", "b"));
  private final Set<String> tags = new HashSet<>(Set.of("c"));
  private final Map<String, Long> counts = new HashMap<>(Map.of("d", 1L));

  @StreamSchema
  @SuppressWarnings("NonApiType")
  record Concrete(ArrayList<String> path) {}

  @Test
  void aSnapshotIsAnotherKeyUntilItIsCopiedIntoTheOldClass() {
    Keyed typed = StateKeyTest_KeyedTuple.of(path, tags, counts);

    assertThat(keys.serialize(typed.path())).isNotEqualTo(keys.serialize(path));
    assertThat(keys.serialize(new ArrayList<>(typed.path()))).isEqualTo(keys.serialize(path));
    assertThat(keys.serialize(new HashSet<>(typed.tags()))).isEqualTo(keys.serialize(tags));
    assertThat(keys.serialize(new HashMap<>(typed.counts()))).isEqualTo(keys.serialize(counts));
  }

  @Test
  void aFieldOfTheOldClassIsTheSameKey() {
    List<Object> received =
        new StormWire()
            .send(StateKeyTest_ConcreteTuple.values(new Concrete(new ArrayList<>(path))));

    assertThat(keys.serialize(received.get(0))).isEqualTo(keys.serialize(path));
  }
}
