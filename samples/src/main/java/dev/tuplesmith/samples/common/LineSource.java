package dev.tuplesmith.samples.common;

import java.io.Serializable;
import java.util.stream.Stream;

/** Where a spout gets its lines. It travels with the topology, and is opened in a worker. */
public interface LineSource extends Serializable {
  /** How many lines there are. */
  long size();

  /** The lines, from the first. The caller closes the stream. */
  Stream<String> open();
}
