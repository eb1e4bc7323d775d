package dev.tuplesmith.cluster.redis;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.Topologies;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.redis.state.RedisKeyValueStateProvider;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.topology.base.BaseWindowedBolt.Duration;
import org.apache.storm.windowing.TupleWindow;

/** Adds a batch of readings to a window that is kept in Redis, and reports all that it holds. */
public final class WindowTopology {
  /** More than one of the partitions in which Storm stores a window. */
  static final int BATCH = 1200;

  static final String REDIS =
      "{\"jedisPoolConfig\": {\"host\": \"%s\", \"port\": %s, \"timeout\": 120000}}";

  private WindowTopology() {}

  /** The arguments are the topology's name, the port of Redis and the batch's first number. */
  public static void submit(Release release, String[] args) throws Exception {
    String name = args[0];
    Path folder = Path.of("");
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout(
        "readings", new Readings(release, Integer.parseInt(args[2]), stored(folder, name)));
    builder
        .setBolt(
            "window",
            new Window(release, seen(folder, name))
                .withWindow(Count.of(10 * BATCH), Duration.seconds(1))
                .withPersistence())
        .globalGrouping("readings");

    Config conf = Topologies.config(1);
    conf.put(Config.TOPOLOGY_STATE_PROVIDER, RedisKeyValueStateProvider.class.getName());
    conf.put(Config.TOPOLOGY_STATE_PROVIDER_CONFIG, REDIS.formatted(Sandbox.HOST, args[1]));
    // Storm's own window classes need this on Java 17, typed or not.
    conf.merge(
        Config.TOPOLOGY_WORKER_CHILDOPTS,
        "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED",
        (options, more) -> options + " " + more);
    release.configure(conf);
    StormSubmitter.submitTopology(name, conf, builder.createTopology());
  }

  /** The numbers of the readings that were acked, which Storm does once they are committed. */
  static Journal stored(Path folder, String topology) {
    return Journal.in(folder, topology + "-stored");
  }

  /** Each distinct reading that the window held. */
  static Journal seen(Path folder, String topology) {
    return Journal.in(folder, topology + "-seen");
  }

  private static final class Readings extends BaseRichSpout {
    private final Release release;
    private final Journal stored;
    private final int end;
    private int next;
    private transient SpoutOutputCollector collector;

    Readings(Release release, int first, Journal stored) {
      this.release = release;
      this.stored = stored;
      next = first;
      end = first + BATCH;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      collector = out;
    }

    @Override
    public void nextTuple() {
      if (next < end) {
        emit(next++);
      }
    }

    @Override
    public void ack(Object id) {
      stored.write(id);
    }

    @Override
    public void fail(Object id) {
      emit((Integer) id);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      release.declare(declarer);
    }

    private void emit(int id) {
      collector.emit(release.values(id), id);
    }
  }

  private static final class Window extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private final Release release;
    private final Journal seen;
    private final Set<String> reported = new HashSet<>();

    Window(Release release, Journal seen) {
      this.release = release;
      this.seen = seen;
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {
      window
          .getIter()
          .forEachRemaining(
              tuple -> {
                String reading = release.describe(tuple);
                if (reported.add(reading)) {
                  seen.write(reading);
                }
              });
    }
  }
}
