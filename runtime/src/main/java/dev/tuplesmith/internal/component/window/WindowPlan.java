package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.TupleWindow;
import org.apache.storm.windowing.Window;

/**
 * What a typed windowed bolt defined.
 *
 * @param settings never runs, but spells the window in Storm's own settings
 */
public record WindowPlan<I>(
    Schema<I> schema,
    Declarations declarations,
    BaseWindowedBolt settings,
    List<Consumer<Window<I>>> handlers) {
  public WindowPlan(Schema<I> schema) {
    this(schema, new Declarations(), new Settings(), new ArrayList<>());
  }

  private static final class Settings extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(TupleWindow window) {
      throw new IllegalStateException("This only holds settings");
    }
  }

  public static BaseWindowedBolt.Count count(int count) {
    return BaseWindowedBolt.Count.of(count);
  }

  /** Storm's own conversion would round, or overflow, in silence. */
  public static BaseWindowedBolt.Duration time(Duration time) {
    if (time.isNegative()
        || time.compareTo(Duration.ofMillis(Integer.MAX_VALUE)) > 0
        || time.toNanosPart() % 1_000_000 != 0) {
      throw new IllegalArgumentException(
          "Storm's windows take whole milliseconds up to 24 days, not " + time);
    }
    return BaseWindowedBolt.Duration.of((int) time.toMillis());
  }

  /** Refuses a definition that could do nothing. */
  public void close(Class<?> bolt) {
    declarations.close();
    Map<String, Object> conf = settings.getComponentConfiguration();
    if (handlers.isEmpty()) {
      throw new IllegalStateException(bolt.getName() + " has no handler. Call onWindow in define");
    } else if (!conf.containsKey(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT)
        && !conf.containsKey(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_DURATION_MS)) {
      throw new IllegalStateException(
          bolt.getName() + " has no window. Call tumbling or sliding in define");
    } else if (conf.containsKey(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT)
        && conf.containsKey(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_DURATION_MS)) {
      throw new IllegalStateException(
          bolt.getName() + " has two windows. Call tumbling or sliding once");
    }
  }

  public void declare(OutputFieldsDeclarer declarer) {
    declarations.declareStreams(declarer);
    schema.reads(declarer);
  }

  public Config configuration() {
    Config conf = declarations.configuration();
    conf.putAll(settings.getComponentConfiguration());
    return conf;
  }
}
