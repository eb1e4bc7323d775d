package dev.tuplesmith.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.batch.Script.Item;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.Groupings;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs seeded random topologies with random failures, batched and not, and compares the two. */
class RandomBatchingTest {
  private static final int MESSAGES = 40;

  /** How a bolt treats its inputs. */
  private enum Habit {
    AT_ONCE,
    ACKS_AT_A_TICK,
    JOINS_AT_A_TICK,
    AIMS,
    UNTYPED
  }

  /** What it does with an item follows from the item alone, so it does the same in both runs. */
  private static final class Step extends BaseRichBolt {
    private static final long serialVersionUID = 1;
    private final Script script;
    private final Habit habit;
    private final int seed;
    private final int failsOneIn;
    private transient List<Tuple> held;
    private transient OutputCollector out;
    private transient TopologyContext context;

    Step(Script script, Habit habit, int seed, int failsOneIn) {
      this.script = script;
      this.habit = habit;
      this.seed = seed;
      this.failsOneIn = failsOneIn;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.context = context;
      this.out = out;
      held = new ArrayList<>();
    }

    @Override
    public void execute(Tuple input) {
      if (TupleUtils.isTick(input)) {
        release();
        return;
      }
      Item item = Script.ITEM.from(input);
      Random dice = new Random(Objects.hash(seed, item));
      script
          .log()
          .add("got %d>%d %s".formatted(input.getSourceTask(), context.getThisTaskId(), item));
      if (failsOneIn > 0 && dice.nextInt(failsOneIn) == 0) {
        script.log().add("refused " + item.message() + "/" + item.attempt());
        out.fail(input);
        return;
      }
      if (habit != Habit.JOINS_AT_A_TICK) {
        for (int copy = dice.nextInt(3); copy > 0; copy--) {
          emit(List.of(input), item, copy, dice);
        }
      }
      if (habit == Habit.ACKS_AT_A_TICK || habit == Habit.JOINS_AT_A_TICK) {
        held.add(input);
      } else {
        finish(input);
      }
    }

    /** Each output is anchored to all that is held, and so is work for each of those messages. */
    private void release() {
      if (habit == Habit.JOINS_AT_A_TICK) {
        held.stream()
            .map(Script.ITEM::from)
            .forEach(item -> emit(held, item, 0, new Random(item.hashCode())));
      }
      held.forEach(this::finish);
      held.clear();
    }

    private void finish(Tuple input) {
      Item item = Script.ITEM.from(input);
      script.log().add("work " + item.message() + "/" + item.attempt());
      out.ack(input);
    }

    private void emit(List<Tuple> anchors, Item from, int copy, Random dice) {
      Item item =
          new Item(
              from.message(),
              from.attempt(),
              from.path() + context.getThisComponentId() + copy,
              "key" + dice.nextInt(5));
      String stream = dice.nextInt(4) == 0 ? Script.SIDE.id() : Utils.DEFAULT_STREAM_ID;
      List<Object> values = Script.ITEM.values(item);
      if (habit != Habit.AIMS) {
        List<Integer> tasks =
            out.emit(stream, anchors, habit == Habit.UNTYPED ? new ArrayList<>(values) : values);
        script.log().add("sent " + item + " to " + tasks);
        tasks.forEach(task -> posted(task, item));
        return;
      }
      for (String reader :
          new TreeSet<>(context.getThisTargets().getOrDefault(stream, Map.of()).keySet())) {
        List<Integer> tasks = context.getComponentTasks(reader);
        int task = tasks.get(dice.nextInt(tasks.size()));
        out.emitDirect(task, stream, anchors, values);
        posted(task, item);
      }
    }

    private void posted(int task, Item item) {
      script.log().add("posted %d>%d %s".formatted(context.getThisTaskId(), task, item));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      for (TypedStream<Item> stream : List.of(Script.ITEM.stream(), Script.SIDE)) {
        if (habit == Habit.UNTYPED) {
          declarer.declareStream(stream.id(), Script.ITEM.fields());
        } else {
          (habit == Habit.AIMS ? stream.direct() : stream).declare(declarer);
        }
      }
    }
  }

  /**
   * A shuffle goes by the order in which a bolt's inputs meet, so only the spout's stream has one.
   */
  private static StormTopology topology(long seed, Script script, int failsOneIn) {
    Random random = new Random(seed);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("0", script.spout(MESSAGES, 4));
    List<Habit> habits = new ArrayList<>(List.of(Habit.AT_ONCE));
    for (int bolts = 1 + random.nextInt(4), id = 1; id <= bolts; id++) {
      habits.add(Habit.values()[random.nextInt(Habit.values().length)]);
      BoltDeclarer bolt =
          builder.setBolt(
              "" + id,
              new Step(script, habits.get(id), random.nextInt(), failsOneIn),
              1 + random.nextInt(3));
      for (int inputs = 1 + random.nextInt(2); inputs > 0; inputs--) {
        int from = random.nextInt(id);
        String source = "" + from;
        String stream =
            from > 0 && random.nextBoolean() ? Script.SIDE.id() : Utils.DEFAULT_STREAM_ID;
        switch (habits.get(from) == Habit.AIMS ? -1 : random.nextInt(from == 0 ? 5 : 4)) {
          case 0 -> bolt.fieldsGrouping(source, stream, new Fields("key"));
          case 1 -> bolt.customGrouping(source, stream, Groupings.byKey(Script_ItemTuple.Keys.KEY));
          case 2 -> bolt.globalGrouping(source, stream);
          case 3 -> bolt.allGrouping(source, stream);
          case 4 -> bolt.shuffleGrouping(source, stream);
          default -> bolt.directGrouping(source, stream);
        }
      }
    }
    return builder.createTopology();
  }

  private static Script run(long seed, int failsOneIn, boolean batched) {
    Random random = new Random(~seed);
    Script script = new Script();
    Config conf = new Config();
    conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    conf.setMaxSpoutPending(random.nextBoolean() ? 1000 : 12);
    StormTopology topology = topology(seed, script, failsOneIn);
    if (batched) {
      topology =
          Batching.of(1 + random.nextInt(16), Duration.ofMillis(5))
              .maxBytes(random.nextBoolean() ? 60 : 9999)
              .apply(topology, conf);
    }
    try (TopologyHarness app = TopologyHarness.of(topology).conf(conf).start()) {
      int before;
      do {
        before = script.log().size();
        app.drainSpouts();
        app.advance(Duration.ofSeconds(5));
      } while (script.log().size() > before);
      assertThat(app.pending()).isEmpty();
    }
    assertEachEmitIsSettledOnceAndOnlyWhenItsWorkIsDone(
        script, (int) conf.get(Config.TOPOLOGY_MAX_SPOUT_PENDING));
    return script;
  }

  private static void assertEachEmitIsSettledOnceAndOnlyWhenItsWorkIsDone(
      Script script, int maxPending) {
    Set<String> pending = new HashSet<>();
    Set<String> acked = new HashSet<>();
    Set<String> refused = new HashSet<>();
    for (String line : script.log()) {
      String emit = line.substring(line.indexOf(' ') + 1);
      switch (line.substring(0, line.indexOf(' '))) {
        case "emit" ->
            assertThat(pending.add(emit) && pending.size() <= maxPending).as(line).isTrue();
        case "ack" ->
            assertThat(pending.remove(emit) && acked.add(emit) && !refused.contains(emit))
                .as(line)
                .isTrue();
        case "fail" -> assertThat(pending.remove(emit)).as(line).isTrue();
        case "refused" -> {
          refused.add(emit);
          assertThat(acked).as(line).doesNotContain(emit);
        }
        case "work" -> assertThat(acked).as(line).doesNotContain(emit);
        default -> {}
      }
    }
    assertThat(pending).isEmpty();
  }

  /** For each pair of tasks, the first attempts that went between them. */
  private static Map<String, List<String>> traffic(Script script) {
    return script.logged("got").stream()
        .filter(line -> line.contains("attempt=1,"))
        .collect(Collectors.groupingBy(line -> line.split(" ", 3)[1]));
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("batching.count", 30));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void valuesReachTheSameTasksInTheSameOrder(long seed) {
    for (int failsOneIn : new int[] {0, 25}) {
      Script plain = run(seed, failsOneIn, false);
      Script batched = run(seed, failsOneIn, true);

      assertInOrderOfSending(batched);
      if (failsOneIn == 0) {
        assertThat(batched.logged("ack"))
            .hasSize(MESSAGES)
            .containsExactlyInAnyOrderElementsOf(plain.logged("ack"));
        assertThat(batched.logged("got")).containsExactlyInAnyOrderElementsOf(plain.logged("got"));
        assertThat(batched.logged("sent"))
            .containsExactlyInAnyOrderElementsOf(plain.logged("sent"));
        traffic(plain)
            .forEach(
                (pair, items) -> {
                  if (pair.startsWith("1>")) {
                    assertThat(traffic(batched).get(pair)).as("from the spout").isEqualTo(items);
                  }
                });
      }
    }
  }

  /** A bolt's inputs may meet in another order, but what one task sends another keeps its own. */
  private static void assertInOrderOfSending(Script script) {
    Map<String, Deque<String>> underWay = new HashMap<>();
    for (String line : script.log()) {
      String[] words = line.split(" ", 3);
      if (words[0].equals("posted")) {
        underWay.computeIfAbsent(words[1], pair -> new ArrayDeque<>()).add(words[2]);
      } else if (words[0].equals("got") && !words[1].startsWith("1>")) {
        assertThat(underWay.get(words[1]).poll()).isEqualTo(words[2]);
      }
    }
    assertThat(underWay.values()).allMatch(Deque::isEmpty);
  }
}
