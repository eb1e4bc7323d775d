package dev.tuplesmith.context;

import java.util.List;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.MessageId;

/** Storm's tuple, made outside a worker. */
public final class TupleImpl extends org.apache.storm.tuple.TupleImpl {
  /** Creates a tuple from the component that owns the task. */
  public TupleImpl(
      GeneralTopologyContext context,
      List<Object> values,
      int taskId,
      String streamId,
      MessageId messageId) {
    super(context, values, context.getComponentId(taskId), taskId, streamId, messageId);
  }
}
