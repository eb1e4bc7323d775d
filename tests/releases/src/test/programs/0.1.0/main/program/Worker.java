package program;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.fixtures.Point;
import dev.tuplesmith.fixtures.StormWire;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.TestWordCounter;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;

/** Storm's serializers and context, as a worker holds them where one task emits one schema. */
public final class Worker {
  static final int TASK = 1;
  static final String STREAM = "default";
  static final MessageId ANCHORS = MessageId.makeRootId(-3, 5);

  /** So many that two hashes seldom share one. */
  private static final List<Integer> TARGETS = IntStream.range(2, 10_009).boxed().toList();

  private static final String SOURCE = "source";
  private static final Map<Schema<?>, Worker> WORKERS = new HashMap<>();

  final TopologyContext context;
  final StormWire repacking;
  final DefaultStateSerializer<Object> state;
  private final StormWire wire = new StormWire(conf());

  private Worker(Schema<?> schema) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt(SOURCE, new TestWordCounter());
    builder.setBolt("sink", new TestWordCounter()).shuffleGrouping(SOURCE);
    Map<String, Object> conf = StormWire.conf(conf());
    context =
        new TopologyContext(
            builder.createTopology(),
            conf,
            Map.of(TASK, SOURCE, TARGETS.get(0), "sink"),
            Map.of(SOURCE, List.of(TASK), "sink", TARGETS),
            Map.of(SOURCE, Map.of(STREAM, schema.fields())),
            Map.of(),
            "topology",
            /* codeDir= */ null,
            /* pidDir= */ null,
            TASK,
            /* workerPort= */ 0,
            List.of(TASK),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            new AtomicBoolean(),
            new StormMetricRegistry());
    state = new DefaultStateSerializer<>(conf, context);
    Config withFieldTypes = conf();
    FieldTypes.register(withFieldTypes, schema);
    repacking = new StormWire(withFieldTypes);
  }

  static synchronized Worker of(Schema<?> schema) {
    return WORKERS.computeIfAbsent(schema, Worker::new);
  }

  /** Registers the samples' opaque classes. */
  public static Config conf() {
    Config conf = new Config();
    conf.registerSerialization(Point.class);
    conf.registerSerialization(Point.Special.class);
    return conf;
  }

  byte[] write(List<Object> values) {
    return wire.write(values);
  }

  List<Object> read(byte[] bytes) {
    return wire.read(bytes);
  }

  Tuple tuple(List<Object> values) {
    return new TupleImpl(context, values, SOURCE, TASK, STREAM, ANCHORS);
  }

  int taskOf(CustomStreamGrouping grouping, List<Object> values) {
    grouping.prepare(context, new GlobalStreamId(SOURCE, STREAM), TARGETS);
    return grouping.chooseTasks(TASK, values).get(0);
  }
}
