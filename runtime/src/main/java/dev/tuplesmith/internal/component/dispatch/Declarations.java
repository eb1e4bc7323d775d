package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.KryoHook;
import dev.tuplesmith.TypedStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.jspecify.annotations.Nullable;

/** What the definitions of bolts and spouts share: streams, configuration, start and stop. */
public final class Declarations {
  private final Map<String, TypedStream<?>> streams = new LinkedHashMap<>();
  private final List<Consumer<Config>> configurers = new ArrayList<>();
  private final List<BiConsumer<Map<String, Object>, TopologyContext>> starters = new ArrayList<>();
  private final Deque<Runnable> stoppers = new ArrayDeque<>();
  private boolean closed;

  /** Takes null for a definition that was deserialized, whose {@code define} is long over. */
  public static Declarations requireOpen(@Nullable Declarations declarations) {
    if (declarations == null || declarations.closed) {
      throw new IllegalStateException(
          "Outlets, handlers and hooks can be set only while define runs");
    }
    return declarations;
  }

  public void close() {
    closed = true;
  }

  public void addStream(TypedStream<?> stream) {
    TypedStream<?> earlier = streams.putIfAbsent(stream.id(), stream);
    if (earlier != null && !earlier.equals(stream)) {
      throw new IllegalArgumentException(
          "Cannot declare both %s and %s. Give each an id of its own".formatted(earlier, stream));
    }
  }

  public void addConfigurer(Consumer<Config> hook) {
    configurers.add(Objects.requireNonNull(hook));
  }

  public void addStarter(BiConsumer<Map<String, Object>, TopologyContext> hook) {
    starters.add(Objects.requireNonNull(hook));
  }

  public void addStopper(Runnable hook) {
    stoppers.push(hook);
  }

  public void declareStreams(OutputFieldsDeclarer declarer) {
    streams.values().forEach(stream -> stream.declare(declarer));
  }

  /** The Kryo hook comes last, so that no hook of the user's can drop it. */
  public Config configuration() {
    Config conf = new Config();
    configurers.forEach(hook -> hook.accept(conf));
    Set<Object> decorators = new LinkedHashSet<>();
    Object own = conf.get(Config.TOPOLOGY_KRYO_DECORATORS);
    if (own instanceof Iterable<?> names) {
      names.forEach(decorators::add);
    } else if (own != null) {
      throw new IllegalArgumentException(
          Config.TOPOLOGY_KRYO_DECORATORS + " must be a list of class names, but is " + own);
    }
    decorators.add(KryoHook.class.getName());
    conf.put(Config.TOPOLOGY_KRYO_DECORATORS, new ArrayList<>(decorators));
    return conf;
  }

  public void start(Map<String, Object> conf, TopologyContext context) {
    starters.forEach(hook -> hook.accept(conf, context));
  }

  /** Runs each hook once, the latest first, also if one of them throws. */
  public void stop() {
    Runnable hook = stoppers.poll();
    if (hook != null) {
      try {
        hook.run();
      } finally {
        stop();
      }
    }
  }
}
