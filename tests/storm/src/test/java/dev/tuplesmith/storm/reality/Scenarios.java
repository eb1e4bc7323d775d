package dev.tuplesmith.storm.reality;

import dev.tuplesmith.storm.reality.Scenario.Consumer;
import dev.tuplesmith.storm.reality.Scenario.Grouping;
import dev.tuplesmith.storm.reality.Scenario.Input;
import dev.tuplesmith.storm.reality.Scenario.Option;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Makes scenarios. One seed gives the same ones in every JVM. */
final class Scenarios {
  private static final List<Shape> LAYOUTS = Layouts.shapes();

  /** Shapes of one family are often near misses of one another. */
  private static final List<List<Shape>> FAMILIES =
      List.of(
          Scalars.shapes(),
          Containers.shapes(),
          Records.shapes(),
          Classes.shapes(),
          Hierarchies.shapes(),
          LAYOUTS);

  static final List<Shape> SHAPES = FAMILIES.stream().flatMap(List::stream).toList();

  private final Dice dice;

  private Scenarios(long seed) {
    dice = new Dice(seed);
  }

  /** Each shape by itself in a few plain set-ups, then this many random ones. */
  static List<Scenario> of(long seed, int count) {
    List<Scenario> all = new ArrayList<>();
    for (Shape shape : SHAPES) {
      for (Grouping grouping : List.of(Grouping.FIELDS, Grouping.PARTIAL_KEY, Grouping.BY_NAME)) {
        all.add(alone(shape, grouping, EnumSet.noneOf(Option.class)));
      }
      all.add(alone(shape, Grouping.SHUFFLE, EnumSet.of(Option.ENCRYPTED)));
      all.add(alone(shape, Grouping.BY_SENT_KEY, EnumSet.of(Option.ENCRYPTED, Option.FIELD_TYPES)));
    }
    Scenarios source = new Scenarios(seed);
    for (int i = 0; i < count; i++) {
      all.add(source.next());
    }
    return all;
  }

  private static Scenario alone(Shape shape, Grouping grouping, Set<Option> options) {
    return new Scenario(
        Consumer.HANDLERS, List.of(new Input("a", shape, true, grouping, shape)), options);
  }

  private Scenario next() {
    Consumer consumer = dice.oneOf(List.of(Consumer.values()));
    List<Shape> family =
        consumer.hasEventTime() && dice.chance(60) ? LAYOUTS : dice.oneOf(FAMILIES);
    Shape first = dice.oneOf(family);
    Grouping usual = dice.oneOf(List.of(Grouping.values()));
    int count = consumer == Consumer.JOIN ? 2 : dice.oneOf(List.of(1, 1, 2, 2, 2, 3));
    List<Input> inputs = new ArrayList<>();
    for (String source : List.of("a", "b", "c").subList(0, count)) {
      Shape sent = inputs.isEmpty() || dice.chance(30) ? first : near(first, family);
      // A join reads no schema.
      Shape read =
          consumer == Consumer.JOIN || dice.chance(55)
              ? sent
              : dice.chance(40) ? first : near(sent, family);
      Grouping grouping = dice.chance(80) ? usual : dice.oneOf(List.of(Grouping.values()));
      inputs.add(new Input(source, sent, dice.chance(85), grouping, read));
    }
    return new Scenario(consumer, inputs, optionsFor(consumer));
  }

  private Set<Option> optionsFor(Consumer consumer) {
    Set<Option> options = EnumSet.noneOf(Option.class);
    for (Option option : Option.values()) {
      int percent =
          switch (option) {
            case TICKS, ENCRYPTED -> 10;
            case FIELD_TYPES -> consumer == Consumer.JOIN ? 80 : 40;
            case REGISTERED -> 50;
            case LATE_STREAM ->
                consumer.hasEventTime() || consumer == Consumer.WINDOW_BY_COUNT ? 7 : 0;
            case LONG_WINDOW -> consumer.hasEventTime() ? 7 : 0;
            case NARROWED -> consumer == Consumer.HANDLERS ? 60 : 0;
          };
      if (dice.chance(percent)) {
        options.add(option);
      }
    }
    return options;
  }

  /** Mostly a neighbour in the family's list, where like stands beside like. */
  private Shape near(Shape shape, List<Shape> family) {
    if (dice.chance(20)) {
      return dice.oneOf(SHAPES);
    }
    int step = dice.chance(60) ? dice.below(5) - 2 : dice.below(family.size());
    return family.get(Math.floorMod(family.indexOf(shape) + step, family.size()));
  }
}
