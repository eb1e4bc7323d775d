package dev.tuplesmith.internal.declaration;

import dev.tuplesmith.Schema;
import java.util.function.Supplier;
import org.apache.storm.Constants;
import org.apache.storm.drpc.PrepareRequest;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * A stream that a bolt subscribes to.
 *
 * @param schema what its source declares, if known; asked only to break a tie
 */
public record Input(
    String component, String streamId, Fields fields, Supplier<@Nullable Schema<?>> schema) {
  /** DRPC's wrapper takes the last two kinds of stream before the user's bolt sees them. */
  public boolean isStormsOwn() {
    return Utils.isSystemId(streamId)
        || streamId.equals(CheckpointSpout.CHECKPOINT_STREAM_ID)
        || streamId.equals(Constants.COORDINATED_STREAM_ID)
        || (component.equals("prepare-request") && streamId.equals(PrepareRequest.ID_STREAM));
  }

  @Override
  public String toString() {
    return "component '%s', stream '%s' %s".formatted(component, streamId, fields);
  }
}
