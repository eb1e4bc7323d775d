package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each kind of value, nested a thousand levels deep, on a thread with half a worker's stack. */
class DeepValuesTest {
  private static final int LEVELS = 1000;

  static class Link {
    List<Link> next = new ArrayList<>();
  }

  record Tree(List<Tree> children) {}

  @StreamSchema
  interface Built {
    Optional<Built> next();
  }

  @StreamSchema
  record Deep(Link link, Tree tree, Built built, Object json) {}

  @SuppressWarnings("serial")
  static final class Idle extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(DeepValuesTest_DeepTuple.SCHEMA, value -> {});
    }
  }

  private static <T> T nested(T leaf, UnaryOperator<T> around, int levels) {
    return Stream.iterate(leaf, around).skip(levels).findFirst().orElseThrow();
  }

  private static Link linkTo(Link next) {
    Link link = new Link();
    link.next.add(next);
    return link;
  }

  private static Deep deep(int levels) {
    return new Deep(
        nested(new Link(), DeepValuesTest::linkTo, levels),
        nested(new Tree(List.of()), child -> new Tree(Arrays.asList(child)), LEVELS),
        nested(
            DeepValuesTest_BuiltTuple.of(Optional.empty()),
            next -> DeepValuesTest_BuiltTuple.of(Optional.of(next)),
            LEVELS),
        DeepValuesTest.<Object>nested("leaf", child -> new HashMap<>(Map.of("a", child)), LEVELS));
  }

  @Test
  void isSentCopiedComparedAndShown() throws Exception {
    Schema<Deep> schema = DeepValuesTest_DeepTuple.SCHEMA;
    Deep sent = deep(LEVELS);
    Runnable work =
        () -> {
          List<Object> received = new StormWire().send(schema.values(sent));
          assertThat(received.get(1) instanceof Tree).isTrue();
          for (Deep read : List.of(schema.from(received), schema.copy(sent))) {
            assertThat(schema.codec().equal(read, sent)).isTrue();
            assertThat(schema.codec().hash(read)).isEqualTo(schema.codec().hash(sent));
          }
          assertThat(schema.show(sent)).contains("leaf");
        };
    FutureTask<?> task = new FutureTask<>(work, "");

    new Thread(null, task, "executor", 512 << 10).start();

    task.get();
  }

  @Test
  void theTestKitTakesWhatASenderDoesAndNoMore() {
    Schema<Deep> schema = DeepValuesTest_DeepTuple.SCHEMA;

    try (BoltHarness harness = BoltHarness.of(new Idle()).input(schema).start()) {
      harness.send(schema, deep(LEVELS));
      assertThatThrownBy(() -> harness.send(schema, deep(Limits.MAX_DEPTH)))
          .hasMessageContaining("deeper than 2500");
    }
  }
}
