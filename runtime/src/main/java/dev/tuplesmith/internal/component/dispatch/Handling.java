package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.Reading;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A handler as a task runs it.
 *
 * @param manual whether anchoring and acking are left to the action
 */
public record Handling<T>(
    Schema<T> schema,
    @Nullable String source,
    @Nullable String stream,
    BiConsumer<? super T, Tuple> action,
    boolean manual,
    List<ErrorHook<? super T>> errorHooks) {
  /** Takes what the action threw. */
  public interface ErrorHook<T> {
    void accept(T value, Tuple tuple, Exception thrown) throws Exception;
  }

  public Reading reading() {
    return new Reading(schema, source, stream);
  }
}
