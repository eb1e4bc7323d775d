package dev.tuplesmith.topology;

import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Typed bolts from lambdas, which may use a test's own variables: only an id is serialized. */
final class Bolts {
  private static final Map<Integer, Consumer<BoltDefinition>> DEFINITIONS =
      new ConcurrentHashMap<>();

  private Bolts() {}

  static TypedBolt of(Consumer<BoltDefinition> definition) {
    Defined bolt = new Defined();
    DEFINITIONS.put(bolt.id, definition);
    return bolt;
  }

  static HarnessBuilder harness(Consumer<BoltDefinition> definition) {
    return BoltHarness.of(of(definition));
  }

  private static final class Defined extends TypedBolt {
    private static final long serialVersionUID = 1;
    private static final AtomicInteger MADE = new AtomicInteger();

    private final int id = MADE.incrementAndGet();

    @Override
    protected void define(BoltDefinition bolt) {
      DEFINITIONS.get(id).accept(bolt);
    }
  }
}
