package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.KEY;
import static dev.tuplesmith.storm.reality.Shape.TIME;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Key;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Timestamps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.security.serialization.BlowfishTupleSerializer;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Fields;

/** A small topology on several workers: some spouts, and one bolt that reads them. */
record Scenario(Consumer consumer, List<Input> inputs, Set<Option> options) {
  static final String BOLT = "bolt";
  static final String SINK = "sink";

  /** The classes in the samples that no schema describes. */
  static final List<Class<?>> LEFT_TO_KRYO =
      List.of(
          Hierarchies.Cat.class,
          Classes.Headers.class,
          String[].class,
          Scalars.Color.class,
          HashMap.class);

  /** So many that two hashes seldom pick one task by chance. */
  private static final int TASKS = 61;

  enum Consumer {
    HANDLERS,
    PLAIN,
    WINDOW_BY_COUNT,
    WINDOW_BY_FIELD,
    WINDOW_BY_KEY,
    JOIN;

    boolean hasEventTime() {
      return this == WINDOW_BY_FIELD || this == WINDOW_BY_KEY;
    }
  }

  enum Grouping {
    SHUFFLE,
    FIELDS,
    PARTIAL_KEY,
    BY_NAME,
    BY_SENT_KEY,
    BY_READ_KEY
  }

  enum Option {
    TICKS,
    /** No typed frames are sent. */
    ENCRYPTED,
    FIELD_TYPES,
    /** The classes that are left to Kryo are registered. */
    REGISTERED,
    LATE_STREAM,
    /** Longer than the message timeout. */
    LONG_WINDOW,
    /** Each handler names its source. */
    NARROWED
  }

  /** A spout's stream. If it is not typed, it holds the same values in a plain list. */
  record Input(String source, Shape sent, boolean typed, Grouping grouping, Shape read) {
    List<Object> emitted(List<Object> row) {
      return typed ? sent.typed(row) : new ArrayList<>(sent.typed(row));
    }

    @Override
    public String toString() {
      return "%s: %s%s by %s as %s"
          .formatted(source, typed ? "" : "untyped ", sent, grouping, read);
    }
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  Input input(String source) {
    return inputs.stream().filter(input -> input.source.equals(source)).findFirst().orElseThrow();
  }

  Config conf() {
    Config conf = new Config();
    conf.setNumWorkers(2);
    conf.setNumAckers(0);
    if (has(Option.TICKS)) {
      conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    }
    if (has(Option.ENCRYPTED)) {
      conf.put(Config.TOPOLOGY_TUPLE_SERIALIZER, BlowfishTupleSerializer.class.getName());
      conf.put("topology.tuple.serializer.blowfish.key", "0123456789abcdef");
      conf.registerDecorator(KryoHook.class);
    }
    if (has(Option.REGISTERED)) {
      LEFT_TO_KRYO.forEach(conf::registerSerialization);
    }
    if (has(Option.FIELD_TYPES)) {
      inputs.forEach(input -> FieldTypes.register(conf, input.sent.schema()));
      FieldTypes.register(conf, Hierarchies_DogTuple.SCHEMA);
    }
    return conf;
  }

  StormTopology topology() {
    TopologyBuilder builder = new TopologyBuilder();
    BoltDeclarer bolt = addBolt(builder);
    for (Input input : inputs) {
      builder.setSpout(input.source, new Components.Source(input.sent.schema(), input.typed));
      switch (input.grouping) {
        case SHUFFLE -> bolt.shuffleGrouping(input.source);
        case FIELDS -> bolt.fieldsGrouping(input.source, new Fields(KEY));
        case PARTIAL_KEY -> bolt.partialKeyGrouping(input.source, new Fields(KEY));
        case BY_NAME -> bolt.customGrouping(input.source, Groupings.byKey(KEY));
        case BY_SENT_KEY -> bolt.customGrouping(input.source, byKeyOf(input.sent));
        case BY_READ_KEY -> bolt.customGrouping(input.source, byKeyOf(input.read));
      }
    }
    return builder.createTopology();
  }

  private BoltDeclarer addBolt(TopologyBuilder builder) {
    List<Components.Read> reads =
        inputs.stream().map(in -> new Components.Read(in.source, in.read.schema())).toList();
    BaseWindowedBolt.Duration length =
        BaseWindowedBolt.Duration.seconds(has(Option.LONG_WINDOW) ? 60 : 10);
    BaseWindowedBolt window = new Components.Window(reads);
    if (has(Option.LATE_STREAM)) {
      window.withLateTupleStream("late");
      builder.setBolt(SINK, new Sink()).shuffleGrouping(BOLT, "late");
    }
    return switch (consumer) {
      case HANDLERS ->
          builder.setBolt(BOLT, new Components.Handlers(reads, has(Option.NARROWED)), TASKS);
      case PLAIN -> builder.setBolt(BOLT, new Components.Plain(reads), TASKS);
      case WINDOW_BY_COUNT ->
          builder.setBolt(BOLT, window.withTumblingWindow(BaseWindowedBolt.Count.of(1)), TASKS);
      case WINDOW_BY_FIELD ->
          builder.setBolt(BOLT, window.withTumblingWindow(length).withTimestampField(TIME), TASKS);
      case WINDOW_BY_KEY ->
          builder.setBolt(BOLT, byTimeKey(window.withTumblingWindow(length)), TASKS);
      case JOIN -> {
        builder.setBolt(SINK, new Sink()).shuffleGrouping(BOLT);
        yield builder.setBolt(BOLT, join(), TASKS);
      }
    };
  }

  /** Its one window holds all rows of both inputs. */
  private BaseWindowedBolt join() {
    String left = inputs.get(0).source;
    int rows = inputs.stream().mapToInt(input -> input.sent.rows().size()).sum();
    return new JoinBolt(left, KEY)
        .join(inputs.get(1).source, KEY, left)
        .select(left + ":" + KEY)
        .withTumblingWindow(BaseWindowedBolt.Count.of(rows));
  }

  // A key that is missing, or of the wrong type, is refused at once. A user then goes by its name.

  private BaseWindowedBolt byTimeKey(BaseWindowedBolt window) {
    try {
      return window.withTimestampExtractor(Timestamps.of(inputs.get(0).read.schema().key(TIME)));
    } catch (IllegalArgumentException refused) {
      return window.withTimestampField(TIME);
    }
  }

  private static CustomStreamGrouping byKeyOf(Shape shape) {
    try {
      Key<?> key = shape.schema().key(KEY);
      return Groupings.byKey(key);
    } catch (IllegalArgumentException refused) {
      return Groupings.byKey(KEY);
    }
  }

  @Override
  public String toString() {
    return consumer + " " + inputs + " " + options;
  }
}
