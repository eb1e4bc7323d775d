package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.LINE;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.util.List;
import java.util.Map;
import org.apache.storm.Constants;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.coordination.BatchOutputCollector;
import org.apache.storm.daemon.StormCommon;
import org.apache.storm.drpc.LinearDRPCTopologyBuilder;
import org.apache.storm.generated.InvalidTopologyException;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.streams.Pair;
import org.apache.storm.streams.StreamBuilder;
import org.apache.storm.streams.operations.mappers.ValueMapper;
import org.apache.storm.streams.windowing.TumblingWindows;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBatchBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.trident.TridentTopology;
import org.apache.storm.trident.operation.builtin.Count;
import org.apache.storm.trident.operation.builtin.MapGet;
import org.apache.storm.trident.testing.FixedBatchSpout;
import org.apache.storm.trident.testing.MemoryMapState;
import org.apache.storm.trident.testing.Split;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** No false alarms, whichever of Storm's APIs wired the topology. */
class SoundTopologiesTest {
  /** Nimbus agrees that it is sound, and every component could be asked. */
  private static void assertAccepted(StormTopology topology) throws InvalidTopologyException {
    StormCommon.systemTopology(StormWire.conf(Map.of()), topology);
    TopologyReport report = TopologyCheck.report(topology, Map.of());
    assertSound(report);
    assertThat(report.unchecked()).noneMatch(line -> line.contains("schemas are not known"));
    assertThat(TopologyCheck.mermaid(topology)).contains("-->").doesNotContain("does not exist");
  }

  @Test
  void untypedWithEveryGrouping() throws Exception {
    TopologyBuilder builder = withSource(untyped("word", "count"));
    builder.setBolt("all", bolt()).allGrouping("source");
    builder.setBolt("fields", bolt()).fieldsGrouping("source", new Fields("count", "word"));
    builder.setBolt("global", bolt()).globalGrouping("source");
    builder.setBolt("local", bolt()).localOrShuffleGrouping("source");
    builder.setBolt("none", bolt()).noneGrouping("source");
    builder.setBolt("partial", bolt()).partialKeyGrouping("source", new Fields("word"));
    builder.setBolt("loop", bolt(untyped("word"))).shuffleGrouping("source").allGrouping("loop");
    assertAccepted(builder.createTopology());
  }

  @Test
  void statefulAndWindowed() throws Exception {
    TopologyBuilder builder = emitting(WORD_COUNT, WORD::reads, WORD.stream()::declare);
    builder.setBolt("state", new Checks.Stateful()).fieldsGrouping("sink", new Fields("word"));
    builder.setBolt("typed", typedBolt(bolt -> bolt.on(WORD, in -> {}))).shuffleGrouping("sink");
    builder
        .setBolt(
            "window",
            new Checks.Window(WORD::reads).withTimestampField("count").withLateTupleStream("late"))
        .shuffleGrouping("source");
    builder.setBolt("late", bolt()).shuffleGrouping("window", "late");
    assertAccepted(builder.createTopology());
  }

  @Test
  void subscribedToSystemStreams() throws Exception {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    for (BoltDeclarer sink :
        List.of(
            builder.setBolt("plain", bolt(WORD::reads)),
            builder.setBolt("typed", typedBolt(bolt -> bolt.on(WORD, in -> {}))))) {
      sink.shuffleGrouping("source")
          .allGrouping(Constants.SYSTEM_COMPONENT_ID, Constants.SYSTEM_TICK_STREAM_ID)
          .shuffleGrouping("source", Constants.METRICS_STREAM_ID)
          .fieldsGrouping("source", StormCommon.SYSTEM_STREAM_ID, new Fields("event"));
    }
    assertAccepted(builder.createTopology());
  }

  @Test
  @SuppressWarnings("unchecked") // Its spout takes an array of lists.
  void trident() throws Exception {
    TridentTopology trident = new TridentTopology();
    var counts =
        trident
            .newStream("lines", new FixedBatchSpout(new Fields("line"), 1, new Values("a b")))
            .each(new Fields("line"), new Split(), WordTuple.FIELDS)
            .groupBy(WordTuple.FIELDS)
            .persistentAggregate(new MemoryMapState.Factory(), new Count(), new Fields("count"));
    trident
        .newDRPCStream("count")
        .stateQuery(counts, new Fields("args"), new MapGet(), new Fields("count"));
    assertAccepted(trident.build());
  }

  @Test
  void streamsApi() throws Exception {
    StreamBuilder streams = new StreamBuilder();
    streams
        .newStream(spout(WORD.stream()::declare), new ValueMapper<String>(0), 2)
        .window(TumblingWindows.of(BaseWindowedBolt.Count.of(10)))
        .mapToPair(word -> Pair.of(word, 1))
        .countByKey()
        .updateStateByKey(0L, (total, count) -> total + count)
        .toPairStream()
        .print();
    streams
        .newStream(spout(WORD_COUNT.stream()::declare))
        .window(TumblingWindows.of(BaseWindowedBolt.Duration.of(10)).withTimestampField("count"))
        .print();
    assertAccepted(streams.build());
  }

  @Test
  void joinBolt() throws Exception {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setSpout("totals", spout(WORD_COUNT.stream()::declare));
    JoinBolt join =
        new JoinBolt("source", "word").join("totals", "word", "source").select("word,count");
    builder
        .setBolt("join", join.withTumblingWindow(BaseWindowedBolt.Count.of(2)))
        .fieldsGrouping("source", WordTuple.FIELDS)
        .fieldsGrouping("totals", WordTuple.FIELDS);
    builder.setBolt("sink", bolt(WORD_COUNT::reads)).shuffleGrouping("join");
    assertAccepted(builder.createTopology());
  }

  @Test
  void drpc() throws Exception {
    LinearDRPCTopologyBuilder drpc = new LinearDRPCTopologyBuilder("count");
    drpc.addBolt(bolt(untyped("id", "word")), 2);
    drpc.addBolt(bolt(WORD::reads, untyped("id", "word", "count")), 2)
        .fieldsGrouping(WordTuple.FIELDS);
    drpc.addBolt(new Total()).globalGrouping();
    assertAccepted(drpc.createRemoteTopology());
  }

  private static final class Total extends BaseBatchBolt<Object> {
    @Override
    public void prepare(
        Map<String, Object> conf, TopologyContext context, BatchOutputCollector out, Object id) {}

    @Override
    public void execute(Tuple tuple) {}

    @Override
    public void finishBatch() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      WORD_COUNT.reads(declarer);
      declarer.declare(new Fields("id", "total"));
    }
  }

  @Test
  void shellBoltBetweenTypedComponents() throws Exception {
    TopologyBuilder builder = withSource(LINE.stream()::declare);
    builder.setBolt("split", new Checks.Script()).shuffleGrouping("source");
    builder.setBolt("sink", typedBolt(bolt -> bolt.on(WORD, in -> {}))).shuffleGrouping("split");
    assertAccepted(builder.createTopology());
  }
}
