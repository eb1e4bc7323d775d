package dev.tuplesmith.storm.batch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.Mailbox;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;

/**
 * Makes random topologies. What a component does with an item follows from the item alone, so the
 * events of a run do not depend on the order in which threads take their turns.
 */
final class RandomTopology implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MESSAGES = 24;
  private static final int MAX_HOPS = 4;
  private static final List<String> STREAMS = List.of("default", "side");

  @StreamSchema
  record Item(String spout, int message, int attempt, int hops, String path, String key) {
    String delivery() {
      return spout + "/" + message + "/" + attempt;
    }
  }

  private static final Schema<Item> ITEM = RandomTopology_ItemTuple.SCHEMA;

  /**
   * @param what is the same in every run
   * @param detail may depend on a shuffle, or on chance
   */
  record Event(String kind, String what, String detail) {}

  private enum Replay {
    NEVER,
    SAME_ID,
    NEW_ID,
    NO_IDS
  }

  private enum Habit {
    AT_ONCE,
    HOLDS,
    JOINS,
    AIMS,
    USES_A_THREAD,
    STORES
  }

  final Mailbox<Event> events = new Mailbox<>();

  /** The harness allows no threads, and takes a stored tuple for a stranger. */
  private final boolean isOnCluster;

  RandomTopology(boolean isOnCluster) {
    this.isOnCluster = isOnCluster;
  }

  /** Adds up to two spouts and four bolts, whose ids start with the seed. */
  void addTo(TopologyBuilder builder, long seed) {
    Random random = dice(seed);
    List<String> ids = new ArrayList<>();
    Map<String, Habit> habits = new HashMap<>();
    for (int spouts = 1 + random.nextInt(2); spouts > 0; spouts--) {
      ids.add(seed + "s" + spouts);
      builder
          .setSpout(seed + "s" + spouts, new Source(random), 1)
          .setNumTasks(1 + random.nextInt(2));
    }
    int firstBolt = ids.size();
    for (int bolts = 1 + random.nextInt(4); bolts > 0; bolts--) {
      ids.add(seed + "b" + bolts);
      habits.put(seed + "b" + bolts, Habit.values()[random.nextInt(Habit.values().length)]);
    }
    for (int at = firstBolt; at < ids.size(); at++) {
      Habit habit = habits.get(ids.get(at));
      Step step = new Step(habit, random);
      int tasks = 1 + random.nextInt(3);
      BoltDeclarer bolt = builder.setBolt(ids.get(at), step, 1 + random.nextInt(tasks));
      bolt.setNumTasks(tasks);
      for (int input = 0, inputs = 1 + random.nextInt(3); input < inputs; input++) {
        // All but the first may close a loop.
        String source = ids.get(random.nextInt(input == 0 ? at : ids.size()));
        String stream = STREAMS.get(input == 0 ? 0 : random.nextInt(2));
        int grouping =
            habits.get(source) == Habit.AIMS ? -1 : random.nextInt(habit == Habit.JOINS ? 3 : 4);
        step.shuffled.remove(source + stream);
        switch (grouping) {
          case 0 -> bolt.fieldsGrouping(source, stream, new Fields("key"));
          case 1 -> bolt.globalGrouping(source, stream);
          case 2 -> bolt.allGrouping(source, stream);
          case 3 -> {
            bolt.shuffleGrouping(source, stream);
            step.shuffled.add(source + stream);
          }
          default -> bolt.directGrouping(source, stream);
        }
      }
    }
  }

  /** Random's first numbers are alike for seeds that are. */
  static Random dice(Object... causes) {
    return new Random(new SplittableRandom(Objects.hash(causes)).nextLong());
  }

  private static List<Object> values(Item item, boolean isTyped) {
    return isTyped ? ITEM.values(item) : new Values(ITEM.values(item).toArray());
  }

  private static void declare(OutputFieldsDeclarer declarer, boolean isTyped, boolean isDirect) {
    for (String id : STREAMS) {
      if (isTyped) {
        (isDirect ? ITEM.stream(id).direct() : ITEM.stream(id)).declare(declarer);
      } else {
        declarer.declareStream(id, isDirect, ITEM.fields());
      }
    }
  }

  private void sent(int sender, List<Integer> receivers, Item item) {
    receivers.forEach(task -> events.put(new Event("sent", item.toString(), sender + ">" + task)));
  }

  private final class Source extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private final Replay replay;
    private final boolean isTyped;
    private final int burst;
    private final TreeSet<Integer> waiting = new TreeSet<>();
    private final int[] attempts = new int[MESSAGES];
    private transient SpoutOutputCollector out;
    private int task;

    Source(Random random) {
      replay = List.of(Replay.values()).get(random.nextInt(7) % 4);
      isTyped = random.nextInt(4) > 0;
      burst = 1 + random.nextInt(12);
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
      this.out = out;
      task = context.getThisTaskId();
      for (int message = 0; message < MESSAGES; message++) {
        waiting.add(message);
      }
    }

    @Override
    public void nextTuple() {
      for (int i = 0; i < burst && !waiting.isEmpty(); i++) {
        int message = waiting.pollFirst();
        Item item = new Item("t" + task, message, ++attempts[message], 0, "", "k" + message / 2);
        Integer id =
            switch (replay) {
              case NO_IDS -> null;
              case NEW_ID -> message + MESSAGES * item.attempt();
              case NEVER, SAME_ID -> message;
            };
        String stream = STREAMS.get(message % 8 < 6 ? 0 : 1);
        sent(task, out.emit(stream, values(item, isTyped), id), item);
      }
    }

    @Override
    public void ack(Object id) {
      hear("ack", (Integer) id % MESSAGES);
    }

    @Override
    public void fail(Object id) {
      int message = (Integer) id % MESSAGES;
      hear("fail", message);
      if (replay != Replay.NEVER && attempts[message] < 3) {
        waiting.add(message);
      }
    }

    private void hear(String kind, int message) {
      events.put(new Event(kind, "t" + task + "/" + message + "/" + attempts[message], ""));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declare(declarer, isTyped, false);
    }
  }

  private final class Step extends BaseRichBolt {
    private static final long serialVersionUID = 1;

    private record Held(Tuple input, Item item, int until, boolean resets) {}

    final TreeSet<String> shuffled = new TreeSet<>();
    private final Habit habit;
    private final int seed;
    private final boolean isTyped;
    private int ticks;
    private transient TopologyContext context;
    private transient OutputCollector out;
    private transient List<Held> held;
    private transient Map<String, Held> singles;
    private transient ExecutorService thread;
    private transient KryoTupleSerializer writer;
    private transient KryoTupleDeserializer reader;

    Step(Habit habit, Random random) {
      this.habit = habit;
      seed = random.nextInt();
      isTyped = random.nextInt(4) > 0;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.context = context;
      this.out = out;
      held = new ArrayList<>();
      singles = new HashMap<>();
      thread = Executors.newSingleThreadExecutor();
    }

    @Override
    public void cleanup() {
      thread.shutdownNow();
    }

    @Override
    public void execute(Tuple input) {
      if (TupleUtils.isTick(input)) {
        release();
        return;
      }
      Item got = ITEM.from(input);
      String from = input.getSourceComponent() + input.getSourceStreamId();
      String here =
          from + ">" + context.getThisComponentId() + (shuffled.contains(from) ? "" : task());
      events.put(new Event("got", got.toString(), input.getSourceTask() + ">" + task()));
      events.put(new Event("route", here + " " + got, ""));
      if (got.hops() == 0) {
        events.put(new Event("root", got.delivery(), input.getMessageId().getAnchors().toString()));
      }
      // The path makes each item that a bolt gets a different one.
      Item item =
          new Item(
              got.spout(), got.message(), got.attempt(), got.hops() + 1, got.path() + here, "");
      switch (habit) {
        case HOLDS -> hold(input, item);
        case JOINS -> join(input, item);
        case USES_A_THREAD -> {
          if (isOnCluster) {
            thread.execute(() -> finish(List.of(input), item));
          } else {
            finish(List.of(input), item);
          }
        }
        case STORES -> finish(List.of(isOnCluster ? stored(input) : input), item);
        case AT_ONCE, AIMS -> finish(List.of(input), item);
      }
    }

    private int task() {
      return context.getThisTaskId();
    }

    private Tuple stored(Tuple input) {
      if (writer == null) {
        writer = new KryoTupleSerializer(context.getConf(), input.getContext());
        reader = new KryoTupleDeserializer(context.getConf(), input.getContext());
      }
      return reader.deserialize(writer.serialize(input));
    }

    private void hold(Tuple input, Item item) {
      Random dice = dice(seed, item, "hold");
      if (dice.nextInt(5) > 0) {
        finish(List.of(input), item);
      } else {
        int until = ticks + (isOnCluster ? 1 : 1 + dice.nextInt(8));
        held.add(new Held(input, item, until, dice.nextBoolean()));
      }
    }

    private void release() {
      ticks++;
      for (Held it : List.copyOf(held)) {
        if (it.until <= ticks) {
          held.remove(it);
          finish(List.of(it.input), it.item);
        } else if (it.resets) {
          out.resetTimeout(it.input);
        }
      }
    }

    /** Some items wait for that of the neighbouring message, which may never come. */
    private void join(Tuple input, Item item) {
      String pair = item.spout() + item.message() / 2 + "/" + item.attempt() + item.path();
      if (dice(seed, pair).nextInt(3) > 0) {
        finish(List.of(input), item);
        return;
      }
      Held partner = singles.remove(pair);
      if (partner == null) {
        singles.put(pair, new Held(input, item, 0, false));
      } else {
        finish(List.of(input, partner.input), item.message() % 2 == 0 ? item : partner.item);
      }
    }

    private void finish(List<Tuple> inputs, Item item) {
      Random dice = dice(seed, item);
      int children = item.hops() < MAX_HOPS ? (1 + dice.nextInt(4)) / 2 : 0;
      for (int child = 0; child < children; child++) {
        emit(dice.nextInt(10) == 0 ? List.of() : inputs, item, child, dice);
      }
      int fate = dice.nextInt(60);
      if (fate < 2) {
        inputs.forEach(out::fail);
      } else if (fate > 2) {
        inputs.forEach(out::ack);
      }
    }

    private void emit(List<Tuple> anchors, Item parent, int child, Random dice) {
      Item item =
          new Item(
              parent.spout(),
              parent.message(),
              parent.attempt(),
              parent.hops(),
              parent.path() + "." + child,
              "k" + parent.message() / 2 * parent.hops());
      String stream = STREAMS.get(dice.nextInt(4) / 3);
      if (habit != Habit.AIMS) {
        sent(task(), out.emit(stream, anchors, values(item, isTyped)), item);
        return;
      }
      for (String bolt :
          new TreeSet<>(context.getThisTargets().getOrDefault(stream, Map.of()).keySet())) {
        List<Integer> tasks = context.getComponentTasks(bolt);
        int receiver = tasks.get(dice.nextInt(tasks.size()));
        out.emitDirect(receiver, stream, anchors, values(item, isTyped));
        sent(task(), List.of(receiver), item);
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declare(declarer, isTyped, habit == Habit.AIMS);
    }
  }
}
