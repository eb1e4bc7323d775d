package dev.tuplesmith.internal.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes what {@link Evolution} has found to be needed for reading a stored type as a current one.
 *
 * @param <S> a step that reads one value
 */
public interface Steps<S> {
  /** A stored field, and the index of the current one that it is read into. */
  record Target<S>(int index, S step) {}

  /** Fails on every value that it meets. */
  S refuse(String problem);

  /** The bytes mean what they meant. */
  S same(Type current);

  /** Reads a scalar into a type that holds all its values. */
  S scalar(Type stored, Type current);

  S adapted(Type current, S wire);

  /** Reads a flag, then the value. A null is read as null, unless there is a step for it. */
  S flagged(S present, @Nullable S absent);

  /** Reads a collection, a map or an array, with a step for each of its parts. */
  S container(Type stored, Type current, List<S> parts, String place);

  /** Gives the constant of this name, and reads nothing. */
  S constant(Type current, String name);

  /** Reads an index, then by that step. */
  S choice(Type current, List<S> choices);

  /** Reads a tagged value, with the step for one of exactly the declared class. */
  S open(Type current, S exact);

  /** Has a target for each stored field, or null to skip it. They are known only after planning. */
  S struct(Type stored, Type current, List<@Nullable Target<S>> targets);
}
