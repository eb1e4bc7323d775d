package dev.tuplesmith.internal.batch;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;

/**
 * A task that values come from.
 *
 * @param streams those of its component, in an order that all workers share
 * @param numbers their places in that order
 */
record Origin(
    GeneralTopologyContext context,
    String component,
    int task,
    List<String> streams,
    Map<String, Integer> numbers) {

  int numberOf(String stream) {
    return requireNonNull(numbers.get(stream));
  }

  /** Of Storm's very class, which its state and its collectors insist on. */
  Tuple tuple(String stream, List<Object> values, MessageId id) {
    return new TupleImpl(context, values, component, task, stream, id);
  }
}
