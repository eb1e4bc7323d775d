package dev.tuplesmith.topology;

import dev.tuplesmith.Key;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import dev.tuplesmith.topology.TypedTopology.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.NullStruct;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.grouping.PartialKeyGrouping;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.IStatefulBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;

/**
 * One stream of one component in a {@link TypedTopology}. Choose a grouping to send it to a bolt.
 *
 * @param <T> the type of its values
 */
public final class Flow<T> {
  private final Node source;
  private final String streamId;

  Flow(Node source, String streamId) {
    this.source = source;
    this.streamId = streamId;
  }

  /**
   * The bolt that emits it, for that bolt's other outputs, inputs and settings.
   *
   * @throws IllegalStateException if a spout emits it
   */
  public BoltNode bolt() {
    if (source instanceof BoltNode bolt) {
      return bolt;
    }
    throw new IllegalStateException("'" + source.id() + "' is a spout");
  }

  /** Storm's shuffle grouping. */
  public Grouped<T> shuffled() {
    return by(Grouping.shuffle(new NullStruct()));
  }

  /** Storm's local-or-shuffle grouping. */
  public Grouped<T> localOrShuffled() {
    return by(Grouping.local_or_shuffle(new NullStruct()));
  }

  /** Storm's none grouping. */
  public Grouped<T> none() {
    return by(Grouping.none(new NullStruct()));
  }

  /** Every value to the bolt's first task. */
  public Grouped<T> global() {
    return by(Grouping.fields(new ArrayList<>()));
  }

  /** Every value to each of the bolt's tasks. */
  public Grouped<T> all() {
    return by(Grouping.all(new NullStruct()));
  }

  /** To the task that the emitter names, on a direct stream. */
  public Grouped<T> direct() {
    return by(Grouping.direct(new NullStruct()));
  }

  /** Equal keys to one task, as {@link Groupings#byKey(Key, Key...)} sends them. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public final Grouped<T> byKey(Key<? super T> first, Key<? super T>... more) {
    return custom(Groupings.byKey(first, more));
  }

  /** Storm's partial key grouping. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  public final Grouped<T> byPartialKey(Key<? super T> first, Key<? super T>... more) {
    List<String> names = Stream.concat(Stream.of(first), Stream.of(more)).map(Key::name).toList();
    return custom(new PartialKeyGrouping(new Fields(names)));
  }

  /** Storm's fields grouping, as for a stream with no schema. */
  public Grouped<T> byFields(String first, String... more) {
    return by(
        Grouping.fields(
            new Fields(Stream.concat(Stream.of(first), Stream.of(more)).toList()).toList()));
  }

  /** Any other grouping. */
  public Grouped<T> custom(CustomStreamGrouping grouping) {
    return by(Grouping.custom_serialized(Utils.javaSerialize(grouping)));
  }

  private Grouped<T> by(Grouping grouping) {
    GlobalStreamId stream = new GlobalStreamId(source.id(), streamId);
    return new Grouped<>(List.of(new Grouped.Edge(source, stream, grouping)));
  }

  /**
   * A {@link Flow} with its grouping. Each {@code to} adds a bolt that reads the flow's type or a
   * parent of it. For any other bolt, use {@link BoltNode#from}.
   *
   * @param <T> the type of its values
   */
  public static final class Grouped<T> {
    record Edge(Node source, GlobalStreamId stream, Grouping grouping) {}

    private final List<Edge> edges;

    Grouped(List<Edge> edges) {
      this.edges = edges;
    }

    List<Edge> edges() {
      return edges;
    }

    private TypedTopology topology() {
      return edges.get(0).source.topology;
    }

    /** This flow and another, each with its own grouping, as the inputs of one bolt. */
    public Grouped<T> and(Grouped<? extends T> other) {
      return new Grouped<>(Stream.concat(edges.stream(), other.edges.stream()).toList());
    }

    /** Adds a transform, and gives what it emits. */
    public <O> Flow<O> to(String id, Transform<? super T, O> transform, int parallelism) {
      return topology().bolt(id, transform, parallelism).from(this).output(transform.output());
    }

    /** Adds a sink. */
    public BoltNode to(String id, Sink<? super T> sink, int parallelism) {
      return topology().bolt(id, sink, parallelism).from(this);
    }

    /** Adds a window. */
    public BoltNode to(String id, WindowOf<? super T> window, int parallelism) {
      return topology().bolt(id, window, parallelism).from(this);
    }

    /** Adds a stateful bolt or a persistent window. */
    public BoltNode to(String id, StatefulOf<? super T> bolt, int parallelism) {
      return topology().bolt(id, bolt, parallelism).from(this);
    }
  }

  /**
   * What a typed windowed bolt is to a flow.
   *
   * @param <I> the type that it reads
   */
  public interface WindowOf<I> extends IRichBolt {}

  /**
   * A stateful bolt that {@code to} takes. Let a {@code TypedStatefulBolt} implement this, with the
   * type that its handler reads.
   *
   * @param <I> the type that it reads
   */
  public interface StatefulOf<I> extends IStatefulBolt<KeyValueState<Object, Object>> {}
}
