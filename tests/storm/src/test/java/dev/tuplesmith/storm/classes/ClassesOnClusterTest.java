package dev.tuplesmith.storm.classes;

import static dev.tuplesmith.storm.classes.Fetches.STREAM;
import static dev.tuplesmith.storm.classes.Fetches.assertWhole;
import static dev.tuplesmith.storm.classes.Fetches.numberOf;
import static dev.tuplesmith.storm.classes.Fetches.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Key;
import dev.tuplesmith.storm.classes.Payloads.Timeout;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.SerializedState;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.CheckPointState;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

/** A user's classes in running topologies, with only the one subclass registered. */
class ClassesOnClusterTest {
  private final Config conf = SerializedState.conf();
  private final Sink sink = new Sink();

  ClassesOnClusterTest() {
    conf.registerSerialization(Timeout.class);
  }

  /** Emits the fetches with these numbers, four seconds of event time apart. */
  private static final class Fetcher extends BaseRichSpout {
    private static final long serialVersionUID = 1;

    private final int[] numbers;
    private transient SpoutOutputCollector out;
    private int next;

    Fetcher(int... numbers) {
      this.numbers = numbers;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
    }

    @Override
    public void nextTuple() {
      if (next < numbers.length) {
        out.emit(FetchTuple.values(numbered(numbers[next], 4_000L * next + 1)), next);
        next++;
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      STREAM.declare(declarer);
    }
  }

  @Test
  void theyArriveWholeThroughAnUntypedBoltThatRepacksThem() throws Exception {
    FieldTypes.register(conf, FetchTuple.SCHEMA, Payloads_RedirectTuple.SCHEMA);
    Step repack = new Step(FetchTuple.FIELDS, input -> new ArrayList<>(input.getValues()));

    try (var running = run(new Chain(new Fetcher(1, 2)).then("repack", repack).into(sink))) {
      assertWhole(sink.take(2, FetchTuple.SCHEMA), 1, 2);
    }
  }

  @Test
  void oneWorkerSharesThemEvenIfItMustSerializeEachTuple() throws Exception {
    conf.put(WorkerPerComponent.ONE_WORKER, true);
    conf.put(Config.TOPOLOGY_TESTING_ALWAYS_TRY_SERIALIZE, true);
    Sink other = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", new Fetcher(1, 2));
    builder.setBolt("sink", sink).shuffleGrouping("feed");
    builder.setBolt("other", other).shuffleGrouping("feed");

    try (var running = run(builder.createTopology())) {
      List<Fetch> fetches = sink.take(2, FetchTuple.SCHEMA);

      assertWhole(fetches, 1, 2);
      assertThat(other.take(2, FetchTuple.SCHEMA).get(0).metadata())
          .isSameAs(fetches.get(0).metadata());
    }
  }

  @Test
  void equalKeysOfEachKindReachOneTask() throws Exception {
    // Kryo's subclass has no hashCode, so only redirects are sent.
    int[] numbers = IntStream.range(0, 40).map(i -> i % 10 * 2).toArray();
    List<Key<?>> keys =
        List.of(
            FetchTuple.Keys.HOST,
            FetchTuple.Keys.METADATA,
            FetchTuple.Keys.OUTCOME,
            FetchTuple.SCHEMA.key("body"),
            FetchTuple.Keys.HEADER_SIZES);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", new Fetcher(numbers));
    var toSink = builder.setBolt("sink", sink);
    for (Key<?> key : keys) {
      builder
          .setBolt(key.name(), new Step(FetchTuple.FIELDS, Tuple::getValues), 3)
          .customGrouping("feed", Groupings.byKey(key));
      toSink.shuffleGrouping(key.name());
    }

    try (var running = run(builder.createTopology())) {
      Map<String, Set<Integer>> tasksOfKey = new HashMap<>();
      Set<Integer> busy = new HashSet<>();
      for (Tuple tuple : sink.take(numbers.length * keys.size())) {
        Fetch fetch = FetchTuple.from(tuple);
        assertWhole(fetch, numberOf(fetch));
        String key = tuple.getSourceComponent() + numberOf(fetch);
        tasksOfKey.computeIfAbsent(key, any -> new HashSet<>()).add(tuple.getSourceTask());
        busy.add(tuple.getSourceTask());
      }

      assertThat(tasksOfKey)
          .hasSize(10 * keys.size())
          .allSatisfy((key, tasks) -> assertThat(tasks).as(key).hasSize(1));
      assertThat(busy).as("the keys are spread").hasSizeGreaterThan(2 * keys.size());
    }
  }

  @Test
  void theyPassThroughStateAndAPersistentWindow() throws Exception {
    conf.registerSerialization(CheckPointState.Action.class);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", new Fetcher(1, 2, 3, 4, 1, 2, 3, 4));
    builder
        .setBolt("previous", new Bolts.Previous())
        .customGrouping("feed", Groupings.byKey(FetchTuple.Keys.HOST));
    builder.setBolt("window", Bolts.window().withPersistence()).globalGrouping("previous");
    builder.setBolt("sink", sink).shuffleGrouping("window");

    try (var running = run(builder.createTopology())) {
      assertWhole(sink.take(3, FetchTuple.SCHEMA), 1, 2, 3);
    }
  }

  private EmbeddedStorm.Running run(StormTopology topology) throws Exception {
    conf.setNumWorkers(2);
    TopologyCheck.verify(topology, conf);
    return EmbeddedStorm.run(topology, conf);
  }
}
