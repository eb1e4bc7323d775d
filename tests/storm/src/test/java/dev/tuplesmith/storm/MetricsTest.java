package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.codahale.metrics.MetricRegistry;
import dev.tuplesmith.SchemaMetrics;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.metrics2.reporters.StormReporter;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class MetricsTest {
  /** Its history, in the test's resources, has a version in which this is an int. */
  @StreamSchema(name = "metrics.Level")
  record Level(long level) {}

  /** Emits two values that the earlier version stored, and one of today's. */
  private static final class Restored extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private static final String STORED_FRAME = "00237edeec03";

    private transient Runnable emitOnce;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      emitOnce =
          () -> {
            KryoValuesDeserializer store = new KryoValuesDeserializer(conf);
            out.emit(store.deserialize(HexFormat.of().parseHex(STORED_FRAME)));
            out.emit(store.deserialize(HexFormat.of().parseHex(STORED_FRAME)));
            out.emit(MetricsTest_LevelTuple.values(new Level(7)));
            emitOnce = () -> {};
          };
    }

    @Override
    public void nextTuple() {
      emitOnce.run();
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(MetricsTest_LevelTuple.FIELDS);
    }
  }

  private static final class Typed extends TypedBolt {
    private static final long serialVersionUID = 1;
    final Mailbox<Long> levels = new Mailbox<>();

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(MetricsTest_LevelTuple.SCHEMA, in -> levels.put(in.level()));
    }
  }

  /** A timer's thread runs it. */
  private static final class Windowed extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;
    final Mailbox<Long> levels = new Mailbox<>();

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      SchemaMetrics.register(context);
    }

    @Override
    public void execute(TupleWindow window) {
      window.getNew().forEach(tuple -> levels.put(MetricsTest_LevelTuple.from(tuple).level()));
    }
  }

  /** Storm hands a reporter the worker's registry. */
  public static final class Reporter implements StormReporter {
    static volatile MetricRegistry registry;

    @Override
    public void prepare(
        MetricRegistry metrics, Map<String, Object> conf, Map<String, Object> settings) {
      registry = metrics;
    }

    @Override
    public void start() {}

    @Override
    public void stop() {}

    @SuppressWarnings("MissingOverride") // Storm 2.6 has no such method.
    public void close() {}
  }

  /** By the reading component and the counter's own name. */
  private static Map<String, Long> counts() {
    Map<String, Long> counts = new HashMap<>();
    Reporter.registry
        .getCounters((name, counter) -> name.contains("tuplesmith-"))
        .forEach(
            (name, counter) ->
                counts.put(
                    name.replaceFirst(".*\\.(\\w+)\\.\\d+\\.\\d+-", "$1 "), counter.getCount()));
    return counts;
  }

  @Test
  void mismatchesAndMigratedFramesAreCountedByStream() throws Exception {
    Feed untyped =
        Feed.untyped(MetricsTest_LevelTuple.FIELDS, List.of(new Values("high"), new Values(9L)));
    Typed typed = new Typed();
    Windowed windowed = new Windowed();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("untyped", untyped);
    builder.setSpout("restored", new Restored());
    builder.setBolt("typed", typed).shuffleGrouping("untyped").shuffleGrouping("restored");
    // Its length is a count: one by the clock drops a tuple that is added just as it slides.
    windowed.withWindow(BaseWindowedBolt.Count.of(3), BaseWindowedBolt.Duration.of(200));
    builder.setBolt("windowed", windowed).shuffleGrouping("restored");
    Map<String, Object> conf =
        Map.of(
            WorkerPerComponent.ONE_WORKER,
            true,
            Config.TOPOLOGY_METRICS_REPORTERS,
            List.of(Map.of("class", Reporter.class.getName())));

    try (var running = EmbeddedStorm.run(builder.createTopology(), conf)) {
      assertThat(typed.levels.take(4)).containsExactlyInAnyOrder(1L, 1L, 7L, 9L);
      assertThat(windowed.levels.take(3)).containsExactly(1L, 1L, 7L);

      assertThat(counts())
          .containsOnly(
              entry("typed tuplesmith-mismatch-count-untyped:default", 1L),
              entry("typed tuplesmith-migrated-count-restored:default", 2L),
              entry("windowed tuplesmith-migrated-count-restored:default", 2L));
    }
  }
}
