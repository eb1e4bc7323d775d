package dev.tuplesmith.storm.reality;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. For a longer search, set {@code reality.seed} and {@code reality.count}. */
final class Dice {
  static final long SEED = Long.getLong("reality.seed", 1);

  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  /** How many topologies a test makes. */
  static int count(int usual) {
    return Integer.getInteger("reality.count", usual);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  boolean chance(int percent) {
    return below(100) < percent;
  }

  int below(int limit) {
    return random.nextInt(limit);
  }
}
