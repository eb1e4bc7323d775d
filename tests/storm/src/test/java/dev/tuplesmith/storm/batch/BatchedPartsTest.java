package dev.tuplesmith.storm.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.JsonShell;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.SerializedState;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.WorkerPerComponent;
import dev.tuplesmith.topology.Batching;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.ILocalCluster;
import org.apache.storm.LocalDRPC;
import org.apache.storm.Testing;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.coordination.BatchOutputCollector;
import org.apache.storm.drpc.LinearDRPCTopologyBuilder;
import org.apache.storm.generated.DRPCExecutionException;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.CompleteTopologyParam;
import org.apache.storm.testing.FixedTuple;
import org.apache.storm.testing.FixedTupleSpout;
import org.apache.storm.testing.MockedSources;
import org.apache.storm.testing.TrackedTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseBatchBolt;
import org.apache.storm.topology.base.BaseStatefulBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.trident.TridentTopology;
import org.apache.storm.trident.operation.builtin.Count;
import org.apache.storm.trident.testing.FixedBatchSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.RegisteredGlobalState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Batches beside the parts of Storm that count, keep or wrap tuples by themselves. */
@Execution(ExecutionMode.CONCURRENT)
class BatchedPartsTest {
  private static final Batching BATCHING = Batching.of(10, Duration.ofMillis(5));
  private static final Fields NUMBER = new Fields("number");

  private final Config conf = new Config();
  private final TopologyBuilder builder = new TopologyBuilder();
  private final Sink sink = new Sink();

  private static List<Values> numbers(int count) {
    return IntStream.range(0, count).mapToObj(Values::new).toList();
  }

  private EmbeddedStorm.Running run(StormTopology topology) throws Exception {
    conf.putIfAbsent(WorkerPerComponent.ONE_WORKER, true);
    assertThat(BATCHING.report(topology, conf).unbatched()).isEmpty();
    return EmbeddedStorm.run(BATCHING.apply(topology, conf), conf);
  }

  /** Keeps each even number's tuple in its state, and finishes the stored copy with the next. */
  private static final class Pairs extends BaseStatefulBolt<KeyValueState<String, Tuple>> {
    private static final long serialVersionUID = 1;
    private transient KeyValueState<String, Tuple> state;
    private transient OutputCollector out;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void initState(KeyValueState<String, Tuple> state) {
      this.state = state;
    }

    @Override
    public void execute(Tuple input) {
      if (input.getInteger(0) % 2 == 0) {
        state.put("even", input);
        return;
      }
      List<Tuple> pair = List.of(state.get("even"), input);
      out.emit(pair, new Values(pair.get(0).getInteger(0) + input.getInteger(0)));
      pair.forEach(out::ack);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(NUMBER);
    }
  }

  @Test
  void aStatefulBoltAcksTheTuplesThatItStored() throws Exception {
    Feed feed = Feed.untyped(NUMBER, numbers(40));
    builder.setSpout("feed", feed);
    builder.setBolt("pairs", new Pairs()).globalGrouping("feed");
    builder.setBolt("sink", sink).globalGrouping("pairs");
    conf.putAll(SerializedState.conf());
    conf.put(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, 100);

    try (var running = run(builder.createTopology())) {
      assertThat(sink.take(20))
          .map(sum -> sum.getInteger(0))
          .isEqualTo(IntStream.range(0, 20).mapToObj(pair -> 4 * pair + 1).toList());
      assertThat(feed.acked().take(40)).doesNotHaveDuplicates();
    }
  }

  @Test
  void aJoinBoltAnchorsToMessagesOfALedgerAndOfTheAckers() throws Exception {
    Feed left = Feed.untyped(NUMBER, numbers(20));
    Feed right = Feed.untyped(NUMBER, numbers(20));
    builder.setSpout("left", left);
    builder.setSpout("right", right);
    JoinBolt join = new JoinBolt("left", "number").join("right", "number", "left").select("number");
    builder
        .setBolt("join", join.withTumblingWindow(BaseWindowedBolt.Count.of(40)))
        .globalGrouping("left")
        .globalGrouping("right");
    builder.setBolt("sink", sink).globalGrouping("join");

    try (var running =
        EmbeddedStorm.run(BATCHING.except("right").apply(builder.createTopology(), conf), conf)) {
      assertThat(sink.take(20))
          .allMatch(joined -> joined.getMessageId().getAnchors().size() == 2)
          .map(joined -> joined.getInteger(0))
          .doesNotHaveDuplicates();
    }
  }

  /** Emits so many tuples as a request asks for, and refuses to emit none. */
  private static final class Spread extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple request, BasicOutputCollector out) {
      int count = Integer.parseInt(request.getString(1));
      if (count == 0) {
        throw new FailedException();
      }
      IntStream.range(0, count).forEach(part -> out.emit(new Values(request.getValue(0), part)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("id", "part"));
    }
  }

  private static final class Tally extends BaseBatchBolt<Object> {
    private static final long serialVersionUID = 1;
    private transient Runnable finish;
    private int count;

    @Override
    public void prepare(
        Map<String, Object> conf, TopologyContext context, BatchOutputCollector out, Object id) {
      finish = () -> out.emit(new Values(id, "" + count));
    }

    @Override
    public void execute(Tuple part) {
      count++;
    }

    @Override
    public void finishBatch() {
      finish.run();
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("id", "count"));
    }
  }

  @Test
  void drpcCountsEveryTupleOfARequest() throws Exception {
    LinearDRPCTopologyBuilder function = new LinearDRPCTopologyBuilder("count");
    function.addBolt(new Spread(), 2);
    function.addBolt(new Tally(), 2).fieldsGrouping(new Fields("id"));

    try (LocalDRPC drpc = new LocalDRPC();
        var running = run(function.createLocalTopology(drpc))) {
      assertThat(drpc.execute("count", "95")).isEqualTo("95");
      assertThatThrownBy(() -> drpc.execute("count", "0"))
          .isInstanceOf(DRPCExecutionException.class);
      assertThat(drpc.execute("count", "3")).isEqualTo("3");
    }
  }

  @Test
  void tridentCountsEveryTupleOfItsOwnBatches() throws Exception {
    Mailbox<Long> counts = new Mailbox<>();
    TridentTopology trident = new TridentTopology();
    trident
        .newStream("numbers", new FixedBatchSpout(NUMBER, 35, numbers(80).toArray(Values[]::new)))
        .shuffle()
        .aggregate(new Count(), new Fields("count"))
        .peek(tuple -> counts.put(tuple.getLong(0)));
    conf.put(Config.TOPOLOGY_TRIDENT_BATCH_EMIT_INTERVAL_MILLIS, 10);
    conf.setMaxSpoutPending(1);

    try (var running = run(trident.build())) {
      assertThat(counts.take(3)).containsExactly(35L, 35L, 10L);
    }
  }

  @Test
  void aShellBoltEmitsAndAcksFromItsOwnThread() throws Exception {
    Feed feed = Feed.untyped(NUMBER, numbers(30));

    try (var running = run(new Chain(feed).then("print", JsonShell.printing()).into(sink))) {
      assertThat(sink.take(30))
          .map(tuple -> tuple.getString(0))
          .isEqualTo(IntStream.range(0, 30).mapToObj(number -> "[" + number + "]").toList());
      assertThat(feed.acked().take(30)).doesNotHaveDuplicates();
    }
  }

  private static final class Twice extends BaseBasicBolt {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(Tuple input, BasicOutputCollector out) {
      out.emit(new Values(2 * input.getInteger(0)));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(NUMBER);
    }
  }

  @Test
  void completeTopologyCapturesValues() throws Exception {
    builder.setSpout("mocked", Feed.untyped(NUMBER, List.of()));
    builder.setSpout("fixed", new FixedTupleSpout(List.of(new Values(5)), NUMBER));
    builder.setBolt("first", new Twice()).globalGrouping("mocked").globalGrouping("fixed");
    builder.setBolt("second", new Twice()).globalGrouping("first");
    MockedSources sources = new MockedSources();
    sources.addMockData("mocked", new Values(1), new Values(2));
    CompleteTopologyParam param = new CompleteTopologyParam();
    param.setMockedSources(sources);
    param.setTimeoutMs(90_000);
    conf.put(WorkerPerComponent.ONE_WORKER, true);
    param.setStormConf(conf);

    Map<String, List<FixedTuple>> results =
        Testing.completeTopology(
            EmbeddedStorm.cluster(), BATCHING.apply(builder.createTopology(), conf), param);

    assertThat(results).containsOnlyKeys("mocked", "fixed", "first", "second");
    assertThat(results.get("second"))
        .map(tuple -> tuple.values)
        .containsExactlyInAnyOrder(List.of(4), List.of(8), List.of(20));
  }

  @Test
  void aTrackedTopologyCountsValues() throws Exception {
    // A cluster that tracks would do so for all tests of this JVM, so this one keeps its own
    // counts.
    String id = UUID.randomUUID().toString();
    Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
    List.of("spout-emitted", "processed").forEach(key -> counts.put(key, new AtomicInteger()));
    RegisteredGlobalState.setState(id, counts);
    ILocalCluster named =
        (ILocalCluster)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ILocalCluster.class},
                (cluster, method, arguments) -> id);
    Feed feed = Feed.untyped(NUMBER, numbers(30));
    StormTopology batched = BATCHING.apply(new Chain(feed).into(sink), conf);
    conf.put(WorkerPerComponent.ONE_WORKER, true);

    try (var running = EmbeddedStorm.run(new TrackedTopology(batched, named).getTopology(), conf)) {
      assertThat(feed.acked().take(30)).doesNotHaveDuplicates();
      assertThat(counts.get("spout-emitted")).hasValue(30);
      // Each is processed once by the bolt, and once as an ack.
      EmbeddedStorm.await(counts::toString, () -> counts.get("processed").get() == 60);
    }
  }

  @Test
  void stormsOwnBatchingInTheSubmittedSettingsTurnsOursOff() throws Exception {
    Feed feed = Feed.untyped(NUMBER, numbers(30));
    StormTopology batched = BATCHING.apply(new Chain(feed).into(sink), conf);
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, 5);
    conf.setNumAckers(0);

    try (var running = EmbeddedStorm.run(batched, conf)) {
      // Storm keeps the last five tuples that reach a worker. As batches, those would be all.
      assertThat(sink.take(25)).map(tuple -> tuple.getInteger(0)).isSorted();
    }
  }
}
