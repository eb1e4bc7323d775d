package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import java.util.Objects;

/**
 * A typed bolt that reads one schema and emits another, where javac can see both. So {@link
 * TypedTopology} can give it only a flow that it reads. For hooks and further outlets, override
 * {@code define} and call {@code super.define} there.
 *
 * @param <I> the type that it reads
 * @param <O> the type that it emits
 */
public abstract class Transform<I, O> extends TypedBolt {
  private static final long serialVersionUID = 1;

  private final Schema<I> input;
  private final TypedStream<O> output;

  /** Emits on the default stream. */
  protected Transform(Schema<I> input, Schema<O> output) {
    this(input, output.stream());
  }

  /** Emits on this stream. */
  protected Transform(Schema<I> input, TypedStream<O> output) {
    this.input = Objects.requireNonNull(input);
    this.output = Objects.requireNonNull(output);
  }

  /**
   * Handles one value. What it emits is anchored to the input, which is acked when it returns.
   *
   * @throws Exception a checked one is reported to Storm, and fails the input
   */
  protected abstract void process(I in, Outlet<O> out) throws Exception;

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<O> out = bolt.outlet(output);
    bolt.on(input, in -> process(in, out));
  }

  TypedStream<O> output() {
    return output;
  }
}
