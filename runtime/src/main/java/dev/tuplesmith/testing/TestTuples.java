package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.utils.Utils;

/**
 * Makes real tuples, of Storm's own class, for code that takes a {@code Tuple}. Unless one is
 * named, they come from the component {@code "source"}. They are not serialized; those that a
 * {@link BoltHarness} sends are.
 */
public final class TestTuples {
  private TestTuples() {}

  /** A tuple on the default stream. */
  public static <T> Tuple of(Schema<T> schema, T value) {
    return of(schema.stream(), value);
  }

  /** A tuple on this stream. */
  public static <T> Tuple of(TypedStream<T> stream, T value) {
    return of(Source.DEFAULT_COMPONENT, stream, value);
  }

  /** A tuple from this component and stream. */
  public static <T> Tuple of(String component, TypedStream<T> stream, T value) {
    return from(Source.typed(component, stream), stream.schema().values(value));
  }

  /**
   * An untyped tuple on the default stream.
   *
   * @throws IllegalArgumentException if there are more or fewer values than fields
   */
  public static Tuple untyped(Fields fields, List<Object> values) {
    return untyped(Source.DEFAULT_COMPONENT, Utils.DEFAULT_STREAM_ID, fields, values);
  }

  /**
   * An untyped tuple from this component and stream.
   *
   * @throws IllegalArgumentException if there are more or fewer values than fields
   */
  public static Tuple untyped(
      String component, String streamId, Fields fields, List<Object> values) {
    return from(Source.untyped(component, streamId, fields), values);
  }

  /** A tick tuple, for a rate of one second. */
  public static Tuple tick() {
    return SystemStreams.tick(contextOf(List.of()), Map.of());
  }

  /** A checked tuple that is the root of a tree, as a reliable spout's is. */
  static Tuple root(
      GeneralTopologyContext context, String component, String streamId, List<Object> values) {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    MessageId id = MessageId.makeRootId(random.nextLong(), random.nextLong());
    int task = context.getComponentTasks(component).get(0);
    // Storm's state serializer takes no subclass.
    return new TupleImpl(new dev.tuplesmith.context.TupleImpl(context, values, task, streamId, id));
  }

  private static Tuple from(Source source, List<Object> values) {
    return root(contextOf(List.of(source)), source.component(), source.streamId(), values);
  }

  private static GeneralTopologyContext contextOf(List<Source> sources) {
    TopologyBuilder topology = new TopologyBuilder();
    Source.addAll(sources, topology);
    return GeneralTopologyContext.of(topology.createTopology(), Map.of());
  }
}
