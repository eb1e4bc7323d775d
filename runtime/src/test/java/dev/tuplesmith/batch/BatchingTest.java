package dev.tuplesmith.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.KryoBufferUnderflowException;
import dev.tuplesmith.batch.Script.Item;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.batch.BatchKryo;
import dev.tuplesmith.internal.batch.Batches;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.Message;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchingTest {
  private static final Batching TENS = Batching.of(10, Duration.ofMillis(5));

  private final Script script = new Script();
  private final Config conf = new Config();
  private final TopologyBuilder builder = new TopologyBuilder();

  /** Fails every attempt of one message. */
  private static final class Picky extends Transform<Item, Item> {
    private static final long serialVersionUID = 1;
    private final int refused;

    Picky(int refused) {
      super(Script.ITEM, Script.ITEM);
      this.refused = refused;
    }

    @Override
    protected void process(Item in, Outlet<Item> out) {
      if (in.message() == refused) {
        throw new FailedException();
      }
      out.emit(in);
    }
  }

  /** Notes the tuples that Storm itself sends from the spout. */
  public static final class Sent extends BaseTaskHook {
    static final ThreadLocal<List<List<Object>>> TUPLES = ThreadLocal.withInitial(ArrayList::new);

    @Override
    public void emit(EmitInfo emit) {
      if (emit.stream.equals("default") && !emit.outTasks.isEmpty()) {
        TUPLES.get().add(emit.values);
      }
    }
  }

  private TopologyHarness start(Batching batching) {
    Sent.TUPLES.remove();
    conf.putIfAbsent(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(Sent.class.getName()));
    return TopologyHarness.of(batching.apply(builder.createTopology(), conf)).conf(conf).start();
  }

  private static List<String> sent() {
    return Sent.TUPLES.get().stream()
        .map(values -> values.get(0).toString().replace("a batch of ", ""))
        .toList();
  }

  @Test
  void aSpoutSendsABatchWhenItIsFullOrThereIsNoMore() {
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("first", new Picky(-1)).shuffleGrouping("numbers");
    builder.setBolt("second", new Picky(-1)).shuffleGrouping("first");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();

      assertThat(sent()).containsExactly("10", "10", "10", "10", "5", "5");
      assertThat(app.acked()).map(Message::id).isEqualTo(IntStream.range(0, 25).boxed().toList());
      assertThat(app.emitted("first", Script.ITEM)).hasSize(25);
      assertThat(app.received("second"))
          .hasSize(25)
          .allMatch(input -> input.tuple().getSourceComponent().equals("first"));
    }
  }

  @Test
  void aValueThatAlwaysFailsCostsItsNeighboursOneReplay() {
    builder.setSpout("numbers", script.spout(20, 5));
    builder.setBolt("pass", new Picky(-1)).shuffleGrouping("numbers");
    builder.setBolt("picky", new Picky(3)).shuffleGrouping("pass");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();

      assertThat(app.acked()).hasSize(19);
      assertThat(script.logged("fail").stream().filter(line -> !line.endsWith("/1")))
          .containsExactly("fail 3/2", "fail 3/3", "fail 3/4", "fail 3/5");
    }
  }

  @Test
  void aBatchIsSentOnceItHasItsBytes() {
    builder.setSpout("numbers", script.spout(10, 1));
    builder.setBolt("sink", new Picky(-1)).shuffleGrouping("numbers");

    try (TopologyHarness app = start(TENS.maxBytes(50))) {
      app.drainSpouts();

      assertThat(sent()).containsExactly("4", "4", "2");
    }
  }

  @Test
  void withoutAckersEachMessageIsAckedOnce() {
    conf.setNumAckers(0);
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("all", new Picky(3), 2).allGrouping("numbers");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();

      assertThat(script.logged("ack")).hasSize(25).doesNotHaveDuplicates();
    }
  }

  @Test
  void theHarnessCanReplaceEitherEnd() {
    builder.setSpout("numbers", script.spout(0, 1));
    builder.setBolt("picky", new Picky(3)).shuffleGrouping("numbers");
    builder.setBolt("store", new Picky(4)).shuffleGrouping("picky");

    try (TopologyHarness app =
        TopologyHarness.of(TENS.apply(builder.createTopology(), conf))
            .replace("numbers")
            .replace("store")
            .start()) {
      Message bad = app.send("numbers", Script.ITEM, new Item(3, 1, "", ""));
      Message good = app.send("numbers", Script.ITEM, new Item(4, 1, "", ""));

      assertThat(app.failed()).containsExactly(bad);
      assertThat(app.acked()).containsExactly(good);
    }
  }

  @Test
  void aSurveySeesTheValues(@TempDir Path folder) throws IOException {
    Survey.enable(conf, folder);
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("sink", new Picky(-1)).globalGrouping("numbers");
    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();
    }

    assertThat(Survey.read(folder).toString())
        .contains(
            "'numbers', stream 'default': 25 tuples",
            "read by 'sink', global",
            "message: Integer 25")
        .doesNotContain("Batch");
  }

  @Test
  void aDamagedBatchIsRefusedWhole() {
    builder.setSpout("numbers", script.spout(3, 1));
    builder.setBolt("sink", new Picky(-1)).shuffleGrouping("numbers");
    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();
    }
    StormWire wire =
        new StormWire(Map.of(Config.TOPOLOGY_KRYO_DECORATORS, List.of(BatchKryo.class.getName())));
    byte[] whole = wire.write(Sent.TUPLES.get().get(0));
    assertThat(Batches.read(wire.read(whole))).hasSize(3);
    // The batch's count, its length and the mark of its first frame.
    for (int at : new int[] {5, 6, 7}) {
      for (int change : new int[] {-1, 1, 40}) {
        byte[] damaged = whole.clone();
        damaged[at] += (byte) change;
        assertThatThrownBy(() -> Batches.read(wire.read(damaged)))
            .isInstanceOfAny(WireFormatException.class, KryoBufferUnderflowException.class);
      }
    }
  }

  private static final class Counted extends TypedWindowedBolt<Item> {
    private static final long serialVersionUID = 1;
    private final boolean byCount;

    Counted(boolean byCount) {
      super(Script.ITEM);
      this.byCount = byCount;
    }

    @Override
    protected void define(WindowDefinition<Item> bolt) {
      Outlet<Item> out = bolt.outlet(Script.ITEM.stream());
      if (byCount) {
        bolt.tumbling(4);
      } else {
        bolt.tumbling(Duration.ofSeconds(2));
      }
      bolt.onWindow(window -> out.emit(new Item(window.get().size(), 0, "", "")));
    }
  }

  private static final class Keeper extends TypedStatefulBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt, StateDefinition state) {
      bolt.on(Script.ITEM, in -> {});
    }
  }

  private static final class Shell extends ShellBolt implements IRichBolt {
    private static final long serialVersionUID = 1;

    Shell() {
      super("python3", "none.py");
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return Map.of();
    }
  }

  @Test
  void windowsAndStateStayRightBesideBatches() {
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("timed", new Counted(false)).globalGrouping("numbers");
    builder.setBolt("keeper", new Keeper()).globalGrouping("timed");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();
      assertThat(sent()).containsExactly("10", "10", "5");
      assertThat(app.acked()).isEmpty();
      app.advance(Duration.ofSeconds(6));

      assertThat(app.emitted("timed", Script.ITEM)).map(Item::message).containsExactly(25);
      assertThat(app.acked()).hasSize(25);
    }
  }

  @Test
  void theReportSaysWhyAStreamStaysAsItIs() {
    builder.setSpout("words", new TestWordSpout());
    builder.setBolt("count", new TestGlobalCount()).globalGrouping("words");
    for (String id : List.of("to count", "to keeper", "to shell", "to timed")) {
      builder.setSpout(id, script.spout(0, 1));
    }
    builder.setBolt("pass", new Picky(-1)).globalGrouping("to count");
    builder.setBolt("counted", new Counted(true)).globalGrouping("pass");
    builder.setBolt("keeper", new Keeper()).globalGrouping("to keeper");
    builder.setBolt("shell", new Shell()).globalGrouping("to shell");
    builder.setBolt("timed", new Counted(false)).globalGrouping("to timed");

    assertThat(TENS.report(builder.createTopology(), conf))
        .hasToString(
            """
            Batched:
              'to timed', stream 'default'
            Not batched:
              'pass', stream 'default': it leads to 'counted', whose window waits for a count of tuples, and would hold up whole batches.
              'to count', stream 'default': it leads to 'counted', whose window waits for a count of tuples, and would hold up whole batches.
              'to keeper', stream 'default': 'keeper' is a stateful bolt, which may store its tuples.
              'to shell', stream 'default': 'shell' is a shell component.
              'words', stream 'default': it is untyped.""");
  }

  @Test
  void theCheckSeesThroughBatchesAndBatchingTwiceIsBatchingOnce() {
    builder.setSpout("numbers", script.spout(0, 1)).setMaxSpoutPending(7);
    builder.setBolt("picky", new Picky(-1), 2).fieldsGrouping("numbers", new Fields("kye"));
    StormTopology plain = builder.createTopology();
    StormTopology batched = TENS.apply(plain, conf);

    assertThat(plain).isEqualTo(builder.createTopology()).isNotEqualTo(batched);
    assertThat(TopologyCheck.report(batched, conf).toString())
        .contains("GROUPING_FIELD")
        .isEqualTo(TopologyCheck.report(plain, conf).toString());
    assertThat(TopologyCheck.mermaid(batched)).isEqualTo(TopologyCheck.mermaid(plain));
    assertThat(TENS.apply(batched, conf)).isEqualTo(batched);
  }

  @Test
  void batchesLeaveFreeTheKryoIdsThatStoredValuesMayHold() {
    Kryo kryo = new Kryo();
    new BatchKryo().decorate(kryo);

    assertThat(IntStream.range(16000, 17000)).allMatch(id -> kryo.getRegistration(id) == null);
  }

  @Test
  void whatCannotWorkIsRefused() {
    builder.setSpout("numbers", script.spout(0, 1));
    builder.setBolt("picky", new Picky(-1)).globalGrouping("numbers");
    conf.setNumWorkers(2);
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, 100);

    assertThatThrownBy(() -> TENS.apply(builder.createTopology(), conf))
        .hasMessageContaining("would stall batches");
    assertThatThrownBy(() -> Batching.of(0, Duration.ofMillis(1)))
        .hasMessageContaining("at least one value");
    assertThatThrownBy(() -> Batching.of(1, Duration.ZERO)).hasMessageContaining("above zero");
    assertThatThrownBy(() -> TENS.maxBytes(0)).hasMessageContaining("1 byte to 64 MiB");
  }
}
