package dev.tuplesmith.internal.harness;

import java.util.List;
import org.apache.storm.tuple.Tuple;

/** A tuple as one task gets it, and the inputs that its sender anchored it to. */
public record Delivery(Tuple tuple, List<Tuple> anchors, int task) {}
