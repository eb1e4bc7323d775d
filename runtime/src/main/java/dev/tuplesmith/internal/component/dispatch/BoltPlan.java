package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.component.HandlerDeclarer;
import dev.tuplesmith.internal.component.Reading;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.storm.Config;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** All that a typed bolt defined, once its {@code define} has returned. */
public record BoltPlan(
    Declarations declarations,
    List<Handling<?>> handlers,
    List<Runnable> tickHooks,
    @Nullable Integer tickSeconds,
    List<BiConsumer<Tuple, SchemaMismatchException>> mismatchHooks) {

  public void declare(OutputFieldsDeclarer declarer) {
    declarations.declareStreams(declarer);
    handlers.forEach(it -> it.schema().reads(declarer, it.source(), it.stream()));
    if (declarer instanceof HandlerDeclarer recorder) {
      recorder.handles(readings());
    }
  }

  public Config configuration() {
    Config conf = declarations.configuration();
    if (tickSeconds != null) {
      conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, tickSeconds);
    }
    return conf;
  }

  /** One for each handler, in their order. */
  List<Reading> readings() {
    return handlers.stream().map(Handling::reading).toList();
  }
}
