package dev.tuplesmith.context;

import dev.tuplesmith.SchemaMismatchException;
import java.util.List;
import org.apache.storm.tuple.Fields;

/**
 * Storm's tuple, made outside a worker and always checked. Storm itself checks the number of values
 * in local mode only, and their types never.
 *
 * <p>Storm's state serializer takes only its own exact class. To store this tuple, copy it with
 * {@code new org.apache.storm.tuple.TupleImpl(tuple)}.
 */
public final class TupleImpl extends org.apache.storm.tuple.TupleImpl {
  /**
   * Creates a tuple from the component that owns the task. Types are checked where the context is a
   * {@link GeneralTopologyContext} that knows the stream's schema.
   *
   * @throws IllegalArgumentException if there is no such task or stream, or the stream has another
   *     number of fields
   * @throws SchemaMismatchException if the values do not fit the stream's schema
   */
  public TupleImpl(
      org.apache.storm.task.GeneralTopologyContext context,
      List<Object> values,
      int taskId,
      String streamId,
      org.apache.storm.tuple.MessageId messageId) {
    super(context, values, source(context, values, taskId, streamId), taskId, streamId, messageId);
    if (context instanceof GeneralTopologyContext typed) {
      typed.getSchema(getSourceComponent(), streamId).ifPresent(schema -> schema.from(this));
    }
  }

  /** Checks before Storm's constructor can, whose errors name neither component nor stream. */
  private static String source(
      org.apache.storm.task.GeneralTopologyContext context,
      List<Object> values,
      int taskId,
      String streamId) {
    String component = context.getComponentId(taskId);
    if (component == null) {
      throw new IllegalArgumentException("The topology has no task " + taskId);
    }
    Fields fields = context.getComponentOutputFields(component, streamId);
    if (values.size() != fields.size()) {
      throw new IllegalArgumentException(
          "Component '%s', stream '%s': expected %d values for the fields %s, found %d"
              .formatted(component, streamId, fields.size(), fields, values.size()));
    }
    return component;
  }
}
