package dev.tuplesmith.internal.storm;

import java.util.ArrayDeque;
import java.util.Map;
import org.apache.storm.state.State;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.PersistentWindowedBoltExecutor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.windowing.TimestampExtractor;
import org.apache.storm.windowing.TupleWindow;
import org.jspecify.annotations.Nullable;

/**
 * Lets Storm's own executors judge a window's settings, around a bolt that does nothing. Pinned by
 * {@code WindowCheckTest}.
 */
public final class WindowSettings {
  private WindowSettings() {}

  /** Why Storm would refuse to prepare the window, or null. No thread starts and no state opens. */
  public static @Nullable String refusalOf(
      boolean persistent,
      @Nullable TimestampExtractor extractor,
      Map<String, Object> conf,
      TopologyContext context) {
    Idle bolt = new Idle(extractor);
    WindowedBoltExecutor executor = persistent ? new Persistent(bolt) : new Plain(bolt);
    try {
      executor.prepare(conf, context, new OutputCollector(null));
      return null;
    } catch (IllegalArgumentException | ClassCastException refusal) {
      return String.valueOf(refusal.getMessage());
    }
  }

  private static final class Idle extends BaseStatefulWindowedBolt<State> {
    private static final long serialVersionUID = 1;

    Idle(@Nullable TimestampExtractor extractor) {
      timestampExtractor = extractor;
    }

    @Override
    public void initState(State state) {}

    @Override
    public void execute(TupleWindow window) {}
  }

  private static final class Plain extends WindowedBoltExecutor {
    private static final long serialVersionUID = 1;

    Plain(Idle bolt) {
      super(bolt);
    }

    @Override
    protected void start() {}
  }

  /** It starts only once it has been given its state. */
  private static final class Persistent extends PersistentWindowedBoltExecutor<State> {
    private static final long serialVersionUID = 1;

    Persistent(Idle bolt) {
      super(bolt);
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      doPrepare(conf, context, out, new ArrayDeque<>(), /* stateful= */ false);
    }
  }
}
