package dev.tuplesmith.internal.component;

/** Stands in a topology for another component, which is the one to ask for its schemas. */
public interface Wrapping {
  /** That component, in Java serialization. */
  byte[] wrapped();
}
