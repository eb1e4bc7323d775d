package dev.tuplesmith.internal.component.window;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import dev.tuplesmith.internal.component.state.TaskState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.storm.Config;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.windowing.TupleWindow;
import org.apache.storm.windowing.Window;
import org.jspecify.annotations.Nullable;

/** What a typed windowed bolt defined. Each task makes its own. */
public final class WindowPlan<I> {
  public final Declarations declarations = new Declarations();
  public final TaskState state = new TaskState();
  public final TaskOutput output;

  /** Never runs, but spells the window in Storm's own settings. */
  public final BaseWindowedBolt settings = new Settings();

  final Schema<I> schema;
  final boolean isPersistent;
  final List<Handling<I, ?>> handlers = new ArrayList<>();
  final List<Consumer<? super I>> lateHandlers = new ArrayList<>();

  /** Handlers run on timers too. With this, they meet neither one another nor a checkpoint. */
  final Object lock = new Object();

  /** Zero if it was not set. */
  long silenceMillis;

  /**
   * A handler of windows.
   *
   * @param key null if it takes the whole window
   */
  record Handling<I, K>(
      @Nullable Function<? super I, ? extends K> key, BiConsumer<@Nullable K, Window<I>> action) {}

  WindowPlan(Schema<I> schema, TaskOutput output, boolean isPersistent) {
    this.schema = schema;
    this.output = output;
    this.isPersistent = isPersistent;
  }

  public void addHandler(Consumer<Window<I>> handler) {
    requireNonNull(handler);
    handlers.add(new Handling<>(null, (none, window) -> handler.accept(window)));
  }

  public <K> void addHandler(
      Function<? super I, ? extends K> key, BiConsumer<K, Window<I>> handler) {
    handlers.add(new Handling<I, K>(requireNonNull(key), requireNonNull(handler)));
  }

  public void addLateHandler(Consumer<? super I> handler) {
    lateHandlers.add(requireNonNull(handler));
  }

  public void setSilence(Duration silence) {
    if (silence.toMillis() < 1) {
      throw new IllegalArgumentException("A silence lasts at least a millisecond, not " + silence);
    }
    silenceMillis = silence.toMillis();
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
  void close(Class<?> bolt) {
    declarations.close();
    state.close();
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
    } else if (settings.getTimestampExtractor() == null
        && (!lateHandlers.isEmpty() || silenceMillis > 0)) {
      throw new IllegalStateException(
          bolt.getName() + " goes by the clock, where nothing is late. Call eventTime in define");
    }
  }

  void declare(OutputFieldsDeclarer declarer) {
    declarations.declareStreams(declarer);
    schema.reads(declarer);
  }

  Config configuration() {
    Config conf = declarations.configuration();
    conf.putAll(settings.getComponentConfiguration());
    return conf;
  }
}
