package dev.tuplesmith.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.batch.Script.Item;
import dev.tuplesmith.internal.batch.BatchKryo;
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
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.topology.TypedSpout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.ShellComponent;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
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

  /** Notes the stream of each emit, Storm's own included. */
  public static final class Streams extends BaseTaskHook {
    static final ThreadLocal<List<String>> SEEN = ThreadLocal.withInitial(ArrayList::new);

    @Override
    public void emit(EmitInfo emit) {
      SEEN.get().add(emit.stream);
    }
  }

  private TopologyHarness start(Batching batching) {
    Streams.SEEN.remove();
    conf.putIfAbsent(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(Streams.class.getName()));
    return TopologyHarness.of(batching.apply(builder.createTopology(), conf)).conf(conf).start();
  }

  @Test
  void theHarnessAndHooksSeeValuesAndTheAckersSeeNothing() {
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("first", new Picky(-1)).shuffleGrouping("numbers");
    builder.setBolt("second", new Picky(-1)).shuffleGrouping("first");

    try (TopologyHarness app = start(TENS.except("second"))) {
      app.drainSpouts();

      assertThat(Streams.SEEN.get()).hasSize(75).containsOnly("default");
      assertThat(app.acked()).map(Message::id).isEqualTo(IntStream.range(0, 25).boxed().toList());
      assertThat(app.emitted("first", Script.ITEM)).hasSize(25);
      assertThat(app.received("second"))
          .hasSize(25)
          .allSatisfy(
              input -> {
                assertThat(input.tuple().getSourceComponent()).isEqualTo("first");
                assertThat(input.anchors())
                    .map(Tuple::getValues)
                    .containsExactly(input.tuple().getValues());
              });
    }
  }

  @Test
  void theAckersFollowTheMessagesOfAnExceptedSpout() {
    builder.setSpout("numbers", script.spout(5, 1));
    builder.setBolt("first", new Picky(-1)).shuffleGrouping("numbers");
    builder.setBolt("second", new Picky(3)).shuffleGrouping("first");

    try (TopologyHarness app = start(TENS.except("numbers"))) {
      app.drainSpouts();

      assertThat(Streams.SEEN.get()).filteredOn("__ack_init"::equals).hasSize(5);
      assertThat(app.acked()).map(Message::id).containsExactly(0, 1, 2, 4);
      assertThat(app.failed()).map(Message::id).containsExactly(3);
    }
  }

  @Test
  void aValueThatAlwaysFailsTakesNoOtherWithIt() {
    builder.setSpout("numbers", script.spout(20, 3));
    builder.setBolt("pass", new Picky(-1)).shuffleGrouping("numbers");
    builder.setBolt("picky", new Picky(3)).shuffleGrouping("pass");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();

      assertThat(app.acked()).hasSize(19);
      assertThat(script.logged("fail")).containsExactly("fail 3/1", "fail 3/2", "fail 3/3");
    }
  }

  /** Emits everything in one call, on two streams in turn. */
  private static final class Burst extends TypedSpout<Integer> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Integer> spout) {
      List<SpoutOutlet<Item, Integer>> outs =
          List.of(spout.outlet(Script.ITEM.stream()), spout.outlet(Script.SIDE));
      Iterator<Integer> ids = IntStream.range(0, 10_000).iterator();
      spout.onNext(
          () -> ids.forEachRemaining(id -> outs.get(id % 2).emit(new Item(id, 1, "", ""), id)));
    }
  }

  @Test
  void oneCallMayEmitThousandsOfValuesOnStreamsInTurn() {
    conf.setNumAckers(0);
    builder.setSpout("burst", new Burst());
    builder.setBolt("sink", new Picky(-1)).globalGrouping("burst").globalGrouping("burst", "side");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();

      assertThat(app.emitted("sink", Script.ITEM)).map(Item::message).hasSize(10_000).isSorted();
      assertThat(app.acked()).hasSize(10_000);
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

  @Test
  void windowsAndStateStayRightBesideBatches() {
    builder.setSpout("numbers", script.spout(25, 1));
    builder.setBolt("timed", new Counted(false)).globalGrouping("numbers");
    builder.setBolt("keeper", new Keeper()).globalGrouping("timed");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();
      assertThat(app.acked()).isEmpty();
      app.advance(Duration.ofSeconds(6));

      assertThat(app.emitted("timed", Script.ITEM)).map(Item::message).containsExactly(25);
      assertThat(app.acked()).hasSize(25);
    }
  }

  @Test
  void aWindowThatWaitsForACountHoldsOnlyItsOwnValues() {
    conf.setMaxSpoutPending(8);
    builder.setSpout("numbers", script.spout(41, 1));
    builder.setBolt("counted", new Counted(true)).globalGrouping("numbers");

    try (TopologyHarness app = start(TENS)) {
      app.drainSpouts();
      List<Item> batched = app.emitted("counted", Script.ITEM);
      try (TopologyHarness plain =
          TopologyHarness.of(builder.createTopology()).conf(conf).start()) {
        plain.drainSpouts();

        assertThat(batched).isNotEmpty().isEqualTo(plain.emitted("counted", Script.ITEM));
        assertThat(app.acked()).hasSameSizeAs(plain.acked());
      }
    }
  }

  @Test
  void theReportSaysWhyAStreamStaysAsItIs() {
    builder.setSpout("words", new TestWordSpout());
    builder.setBolt("count", new TestGlobalCount()).globalGrouping("words");
    builder.setBolt("urgent", new TestGlobalCount()).globalGrouping("words");
    builder.setSpout("numbers", script.spout(0, 1));
    builder.setBolt("pass", new Picky(-1)).globalGrouping("numbers");
    builder.setBolt("foreign", new Picky(-1)).globalGrouping("pass");
    StormTopology topology = builder.createTopology();
    topology
        .get_bolts()
        .get("foreign")
        .set_bolt_object(ComponentObject.shell(new ShellComponent("python3", "none.py")));

    assertThat(TENS.except("urgent").report(topology, conf))
        .hasToString(
            """
            Batched:
              'words', stream 'default'
            Not batched:
              'numbers', stream 'default': its messages reach 'foreign', which can only ack to Storm's ackers.
              'pass', stream 'default': 'foreign' is no Java component, or was added or wrapped after batching.
              'words', stream 'default': 'urgent' is excepted.""");

    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, 50);
    assertThat(TENS.report(topology, conf).batched()).isEmpty();
    assertThat(TENS.report(topology, conf).unbatched())
        .hasSize(3)
        .allMatch(line -> line.contains("topology.producer.batch.size is above 1"));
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

    assertThatThrownBy(() -> TENS.except("pick").apply(builder.createTopology(), conf))
        .hasMessage("Cannot except 'pick', since the topology has only [numbers, picky]");
    assertThatThrownBy(() -> Batching.of(0, Duration.ofMillis(1)))
        .hasMessageContaining("at least one value");
    assertThatThrownBy(() -> Batching.of(1, Duration.ZERO)).hasMessageContaining("above zero");
    assertThatThrownBy(() -> TENS.maxBytes(0)).hasMessageContaining("1 byte to 64 MiB");
  }

  /** Loads Storm and the runtime anew, with one private field of Storm's under another name. */
  private static final class LaterStorm extends ClassLoader {
    LaterStorm() {
      super(BatchingTest.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith("org.apache.storm.") && !name.startsWith("dev.tuplesmith.")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
        if (in == null) {
          throw new ClassNotFoundException(name);
        }
        String text = new String(in.readAllBytes(), ISO_8859_1);
        byte[] bytes =
            (name.endsWith(".SpoutExecutor") ? text.replace("emittedCount", "emittedTally") : text)
                .getBytes(ISO_8859_1);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  public static final class Reports implements Supplier<String> {
    @Override
    public String get() {
      TopologyBuilder builder = new TopologyBuilder();
      builder.setSpout("words", new TestWordSpout());
      builder.setBolt("count", new TestGlobalCount()).globalGrouping("words");
      return Batching.of(10, Duration.ofMillis(5))
          .report(builder.createTopology(), Map.of())
          .toString();
    }
  }

  @Test
  void aStormThatLacksAFieldRunsUnbatched() throws ReflectiveOperationException {
    Object reports =
        new LaterStorm().loadClass(Reports.class.getName()).getConstructor().newInstance();

    assertThat(((Supplier<?>) reports).get())
        .asString()
        .contains("Batched: none", "this version of Storm has no SpoutExecutor.emittedCount");
  }
}
