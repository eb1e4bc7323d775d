package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.annotations.StreamSchema;

/** A sentence, or one of its words. */
@StreamSchema
interface Line {
  String text();
}
