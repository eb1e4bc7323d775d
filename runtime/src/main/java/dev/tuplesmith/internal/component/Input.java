package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.function.Supplier;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/**
 * A stream that a bolt subscribes to.
 *
 * @param schema what its source declares, if known; costly, so asked only where it matters
 */
public record Input(
    String component, String streamId, Fields fields, Supplier<@Nullable Schema<?>> schema) {
  public boolean isStormsOwn() {
    return SystemStreams.isStormsOwn(component, streamId);
  }

  @Override
  public String toString() {
    return "component '%s', stream '%s' %s".formatted(component, streamId, fields);
  }
}
