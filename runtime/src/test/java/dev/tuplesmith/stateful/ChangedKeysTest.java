package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whenever state opens under another type of key, each stored value is found by its key. */
class ChangedKeysTest {
  enum Size {
    SMALL,
    LARGE
  }

  enum MoreSizes {
    HUGE,
    LARGE,
    SMALL
  }

  enum Renamed {
    SMALL,
    BIG
  }

  record Place(String city) {}

  record WithFloor(String city, int floor) {}

  record MaybeFloor(String city, Optional<Integer> floor) {}

  @StreamSchema
  record Base(long till, Size size, Optional<Place> place) {}

  @StreamSchema
  record Reordered(Optional<Place> place, MoreSizes size, long till) {}

  @StreamSchema
  record Narrowed(int till, Size size, Optional<Place> place) {}

  @StreamSchema
  record OtherConstant(long till, Renamed size, Optional<Place> place) {}

  @StreamSchema
  record GainsRequired(long till, Size size, Optional<WithFloor> place) {}

  @StreamSchema
  record GainsOptional(long till, Size size, Optional<MaybeFloor> place) {}

  @StreamSchema
  record NeedsPlace(long till, Size size, Place place) {}

  @StreamSchema
  record LosesPlace(long till, Size size) {}

  @StreamSchema
  record OtherName(long desk, Size size, Optional<Place> place) {}

  @StreamSchema
  record Listed(List<Long> till, Size size, Optional<Place> place) {}

  private record Version<K>(Schema<K> schema, Function<Random, K> key) {
    OpenState<K, Integer> open(BytesStore store) {
      return new OpenState<>(store, it -> it.keyValue(schema, Integer.class));
    }
  }

  private static long till(Random random) {
    return random.nextInt(4) == 0 ? random.nextLong() : random.nextInt(9);
  }

  private static <T> T any(Random random, T[] all) {
    return all[random.nextInt(all.length)];
  }

  private static Size size(Random random) {
    return any(random, Size.values());
  }

  private static <T> Optional<T> maybe(Random random, T value) {
    return Optional.of(value).filter(any -> random.nextBoolean());
  }

  private static Optional<Place> place(Random random) {
    return maybe(random, new Place("Oslo"));
  }

  private static final Version<Base> BASE =
      new Version<>(ChangedKeysTest_BaseTuple.SCHEMA, r -> new Base(till(r), size(r), place(r)));
  private static final Version<Reordered> REORDERED =
      new Version<>(
          ChangedKeysTest_ReorderedTuple.SCHEMA,
          r -> new Reordered(place(r), any(r, MoreSizes.values()), till(r)));
  private static final List<Version<?>> VERSIONS =
      List.of(
          BASE,
          REORDERED,
          new Version<>(
              ChangedKeysTest_NarrowedTuple.SCHEMA,
              r -> new Narrowed((int) till(r), size(r), place(r))),
          new Version<>(
              ChangedKeysTest_OtherConstantTuple.SCHEMA,
              r -> new OtherConstant(till(r), any(r, Renamed.values()), place(r))),
          new Version<>(
              ChangedKeysTest_GainsRequiredTuple.SCHEMA,
              r -> new GainsRequired(till(r), size(r), maybe(r, new WithFloor("Oslo", 0)))),
          new Version<>(
              ChangedKeysTest_GainsOptionalTuple.SCHEMA,
              r ->
                  new GainsOptional(
                      till(r), size(r), maybe(r, new MaybeFloor("Oslo", maybe(r, 0))))),
          new Version<>(
              ChangedKeysTest_NeedsPlaceTuple.SCHEMA,
              r -> new NeedsPlace(till(r), size(r), new Place("Oslo"))),
          new Version<>(
              ChangedKeysTest_LosesPlaceTuple.SCHEMA, r -> new LosesPlace(till(r), size(r))),
          new Version<>(
              ChangedKeysTest_OtherNameTuple.SCHEMA,
              r -> new OtherName(till(r), size(r), place(r))),
          new Version<>(
              ChangedKeysTest_ListedTuple.SCHEMA,
              r -> new Listed(List.of(till(r)), size(r), place(r))));

  /** What a key says, whatever its type: its fields that are present, as text. */
  private static List<String> meaning(Object key) {
    return Stream.of(key.toString().replaceAll("\\w+\\[", "").split("[\\], ]+"))
        .filter(field -> !field.endsWith("Optional.empty"))
        .sorted()
        .toList();
  }

  @Test
  void aStateOpensOnlyIfItLosesNothing() {
    int opened = 0;
    int refused = 0;
    for (int seed = 0; seed < Integer.getInteger("keys.count", 300); seed++) {
      Random random = new Random(seed);
      BytesStore store = new BytesStore();
      Map<List<String>, Integer> model = new HashMap<>();
      for (int release = 0; release < 4; release++) {
        Version<?> version = VERSIONS.get(random.nextInt(VERSIONS.size()));
        if (!runs(version, store, model, random, "seed " + seed)) {
          refused++;
        } else if (release > 0) {
          opened++;
        }
      }
    }
    assertThat(List.of(opened, refused)).allMatch(count -> count > 100);
  }

  private static <K> boolean runs(
      Version<K> version,
      BytesStore store,
      Map<List<String>, Integer> model,
      Random random,
      String seed) {
    OpenState<K, Integer> task;
    try {
      task = version.open(store);
    } catch (IllegalStateException refusal) {
      assertThat(refusal).hasMessageContaining("would not find");
      return false;
    }
    Map<List<String>, Integer> found = new HashMap<>();
    task.state.forEach(entry -> found.put(meaning(entry.getKey()), task.state.get(entry.getKey())));
    assertThat(found).as("%s, as %s", seed, version.schema).isEqualTo(model);
    if (random.nextBoolean()) {
      task.rollback();
    }
    K key = version.key.apply(random);
    assertThat(task.state.get(key)).as(seed).isEqualTo(model.get(meaning(key)));
    model.put(meaning(key), random.nextInt());
    task.state.put(key, model.get(meaning(key)));
    task.prepare();
    task.commit();
    return true;
  }

  @Test
  void aKeyThatWouldBeLostIsRefusedWithTheCause() {
    BytesStore store = new BytesStore();
    BASE.open(store).state.put(new Base(1L << 40, Size.LARGE, Optional.of(new Place("Oslo"))), 1);

    assertThatThrownBy(() -> VERSIONS.get(2).open(store))
        .hasMessageContainingAll("Narrowed would not find", "till");
    assertThatThrownBy(() -> VERSIONS.get(3).open(store)).hasMessageContaining("LARGE");
    assertThatThrownBy(() -> VERSIONS.get(4).open(store)).hasMessageContaining("floor");
  }

  @Test
  void theStoreIsReadThroughOnlyAfterAChange() {
    BytesStore store = new BytesStore();
    BASE.open(store).prepare();
    BASE.open(store).prepare();
    assertThat(store.scans).isEqualTo(1);
    REORDERED.open(store).prepare();
    assertThat(store.scans).isEqualTo(2);
  }
}
