package dev.tuplesmith.internal.component.dispatch;

import java.io.Serializable;
import org.apache.storm.spout.SpoutOutputCollector;
import org.jspecify.annotations.Nullable;

/** A spout task's collector. It is serialized with its spout, as {@link TaskOutput} is. */
public final class SpoutOutput implements Serializable {
  private static final long serialVersionUID = 1;

  private transient @Nullable SpoutOutputCollector collector;

  public void connect(SpoutOutputCollector taskCollector) {
    collector = taskCollector;
  }

  public SpoutOutputCollector collector() {
    if (collector == null) {
      throw new IllegalStateException(
          "The spout has not been opened. Emit from its hooks, not from define");
    }
    return collector;
  }
}
