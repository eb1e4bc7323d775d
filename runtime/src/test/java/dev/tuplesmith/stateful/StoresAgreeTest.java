package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.storm.state.InMemoryKeyValueState;
import org.apache.storm.state.KeyValueState;
import org.junit.jupiter.api.Test;

/** Random calls get a model's answers, from the default store and from one that serializes. */
class StoresAgreeTest {
  private static final int SEEDS = Integer.getInteger("stores.count", 40);

  @StreamSchema
  static final class Tally {
    int[] cell = new int[1];
  }

  @StreamSchema
  @SuppressWarnings("ArrayRecordComponent") // It must have a part that can change.
  record Held(int[] cell) {}

  /** A mutable value, which is a cell for a number. */
  private record Kind<V>(
      Function<StateDefinition, KeyValueState<Integer, V>> types,
      Function<int[], V> around,
      Function<V, int[]> cell) {}

  private static Tally tally(int[] cell) {
    Tally tally = new Tally();
    tally.cell = cell;
    return tally;
  }

  @Test
  void forAPlainClass() {
    compare(new Kind<>(it -> it.keyValue(int.class, int[].class), cell -> cell, cell -> cell));
  }

  @Test
  void forAClassThatIsASchema() {
    compare(
        new Kind<>(
            it -> it.keyValue(int.class, Tally.class), StoresAgreeTest::tally, it -> it.cell));
  }

  @Test
  void forARecordWithAMutablePart() {
    compare(
        new Kind<>(
            it -> it.keyValue(int.class, StoresAgreeTest_HeldTuple.SCHEMA), Held::new, Held::cell));
  }

  private static <V> void compare(Kind<V> kind) {
    for (int seed = 0; seed < SEEDS; seed++) {
      run(seed, kind, new InMemoryKeyValueState<>());
      run(seed, kind, new BytesStore());
    }
  }

  private static <V> void run(int seed, Kind<V> kind, KeyValueState<Object, Object> store) {
    Random random = new Random(seed);
    OpenState<Integer, V> task = new OpenState<>(store, kind.types);
    KeyValueState<Integer, V> state = task.state;
    Map<Integer, Integer> model = new TreeMap<>();
    Map<Integer, Integer> prepared = null;
    Map<Integer, Integer> committed = Map.of();
    List<V> inHand = new ArrayList<>(List.of(kind.around.apply(new int[1])));
    for (int step = 0; step < 120; step++) {
      String where = "seed %d, step %d, %s".formatted(seed, step, store.getClass().getSimpleName());
      int key = random.nextInt(3);
      V value = inHand.get(inHand.size() - 1 - random.nextInt(Math.min(3, inHand.size())));
      int call = random.nextInt(12);
      if (call < 3) {
        kind.cell.apply(value)[0] = step;
      } else if (call < 6) {
        state.put(key, value);
        model.put(key, kind.cell.apply(value)[0]);
      } else if (call < 9) {
        V got = call == 8 ? state.delete(key) : state.get(key);
        assertThat(got == null ? null : (Integer) kind.cell.apply(got)[0])
            .as(where)
            .isEqualTo(call == 8 ? model.remove(key) : model.get(key));
        inHand.add(got == null ? value : got);
      } else if (call == 9) {
        task.rollback();
        model = new TreeMap<>(committed);
        prepared = null;
      } else if (prepared == null) {
        task.prepare();
        prepared = Map.copyOf(model);
      } else {
        task.commit();
        committed = prepared;
        prepared = null;
      }
      Map<Integer, Integer> all = new TreeMap<>();
      // What the iterator gives is changed too, which must not reach the store.
      state.forEach(entry -> all.put(entry.getKey(), kind.cell.apply(entry.getValue())[0]++));
      assertThat(all).as(where).isEqualTo(model);
    }
  }
}
