package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import java.util.Objects;

/**
 * A {@link Transform} that emits nothing.
 *
 * @param <I> the type that it reads
 */
public abstract class Sink<I> extends TypedBolt {
  private static final long serialVersionUID = 1;

  private final Schema<I> input;

  /** Reads every input as this schema. */
  protected Sink(Schema<I> input) {
    this.input = Objects.requireNonNull(input);
  }

  /**
   * Handles one value, whose tuple is acked when it returns.
   *
   * @throws Exception a checked one is reported to Storm, and fails the input
   */
  protected abstract void process(I in) throws Exception;

  @Override
  protected void define(BoltDefinition bolt) {
    bolt.on(input, this::process);
  }
}
