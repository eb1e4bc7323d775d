package dev.tuplesmith;

/**
 * Lets a type travel as another, supported one. Name the adapter in {@code @Adapters}. It needs a
 * constructor without arguments, and all threads share one instance. It is never given null, and
 * must not return null.
 *
 * @param <T> the type that bolts see
 * @param <W> the type on the wire, which is all that descriptors, JSON and grouping keys see
 */
public interface TypeAdapter<T, W> {
  /** What to send for this value. */
  W toWire(T value);

  /** The value for what was sent. */
  T fromWire(W wire);
}
