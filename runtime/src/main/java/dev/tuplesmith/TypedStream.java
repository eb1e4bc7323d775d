package dev.tuplesmith;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A stream id with its schema, for declaring and emitting from any Storm component. Each {@code
 * emit} calls the collector's method of the same shape, and returns the tasks that it sent to. So
 * does each {@code emitDirect}, but it returns nothing, and throws {@code IllegalStateException}
 * unless the stream is {@link #direct}.
 *
 * @param <T> the schema's type
 */
public final class TypedStream<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Schema<T> schema;
  private final String id;
  private final boolean direct;

  TypedStream(Schema<T> schema, String id, boolean direct) {
    this.schema = schema;
    this.id = Objects.requireNonNull(id, "A stream's id must not be null");
    this.direct = direct;
  }

  /** The schema of this stream's tuples. */
  public Schema<T> schema() {
    return schema;
  }

  /** The stream's id in Storm. */
  public String id() {
    return id;
  }

  /** This stream as a direct one, for {@code emitDirect}. */
  public TypedStream<T> direct() {
    return new TypedStream<>(schema, id, true);
  }

  /** Whether the emitter picks the receiving task. */
  public boolean isDirect() {
    return direct;
  }

  /** Declares this stream; call it in {@code declareOutputFields}. */
  public void declare(OutputFieldsDeclarer declarer) {
    declarer.declareStream(id, direct, schema.fields());
    if (declarer instanceof SchemaDeclarer recorder) {
      recorder.declares(this);
    }
  }

  /** Tells the topology check that a bolt reads streams with this id as this schema. */
  public void reads(OutputFieldsDeclarer declarer) {
    schema.reads(declarer, null, id);
  }

  /** Emits from a bolt, anchored to one tuple. */
  public List<Integer> emit(OutputCollector collector, Tuple anchor, T value) {
    return collector.emit(id, anchor, schema.values(value));
  }

  /** Emits from a bolt, anchored to several tuples. */
  public List<Integer> emit(OutputCollector collector, Collection<Tuple> anchors, T value) {
    return collector.emit(id, anchors, schema.values(value));
  }

  /** Emits from a bolt with no anchor. In a windowed bolt, Storm anchors this to the window. */
  public List<Integer> emit(OutputCollector collector, T value) {
    return collector.emit(id, schema.values(value));
  }

  /** Emits from a basic bolt, anchored to its input. */
  public List<Integer> emit(BasicOutputCollector collector, T value) {
    return collector.emit(id, schema.values(value));
  }

  /** Emits from a spout a tuple that Storm does not track. */
  public List<Integer> emit(SpoutOutputCollector collector, T value) {
    return collector.emit(id, schema.values(value));
  }

  /** Emits from a spout, whose {@code ack} or {@code fail} later gets the message id. */
  public List<Integer> emit(SpoutOutputCollector collector, T value, Object messageId) {
    return collector.emit(id, schema.values(value), messageId);
  }

  /** Emits to one task from a bolt, anchored to one tuple. */
  public void emitDirect(OutputCollector collector, int task, Tuple anchor, T value) {
    collector.emitDirect(task, directId(), anchor, schema.values(value));
  }

  /** Emits to one task from a bolt, anchored to several tuples. */
  public void emitDirect(OutputCollector collector, int task, Collection<Tuple> anchors, T value) {
    collector.emitDirect(task, directId(), anchors, schema.values(value));
  }

  /** Emits to one task from a bolt with no anchor, or in a windowed bolt anchored to the window. */
  public void emitDirect(OutputCollector collector, int task, T value) {
    collector.emitDirect(task, directId(), schema.values(value));
  }

  /** Emits to one task from a basic bolt, anchored to its input. */
  public void emitDirect(BasicOutputCollector collector, int task, T value) {
    collector.emitDirect(task, directId(), schema.values(value));
  }

  /** Emits to one task from a spout, untracked. */
  public void emitDirect(SpoutOutputCollector collector, int task, T value) {
    collector.emitDirect(task, directId(), schema.values(value));
  }

  /**
   * Emits to one task from a spout, whose {@code ack} or {@code fail} later gets the message id.
   */
  public void emitDirect(SpoutOutputCollector collector, int task, T value, Object messageId) {
    collector.emitDirect(task, directId(), schema.values(value), messageId);
  }

  private String directId() {
    if (!direct) {
      throw new IllegalStateException(
          "The " + this + " is not direct, so its groupings pick the tasks. Declare it direct()");
    }
    return id;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TypedStream<?> that
        && schema == that.schema
        && id.equals(that.id)
        && direct == that.direct;
  }

  @Override
  public int hashCode() {
    return 31 * schema.fingerprint() + id.hashCode();
  }

  @Override
  public String toString() {
    return (direct ? "direct stream '" : "stream '") + id + "' of " + schema;
  }
}
