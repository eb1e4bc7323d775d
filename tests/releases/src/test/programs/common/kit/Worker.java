package kit;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.metrics2.StormMetricRegistry;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.TestWordCounter;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.utils.Utils;

/** Storm's settings and context, as a worker holds them where one task emits one schema. */
public final class Worker {
  static final MessageId ANCHORS = MessageId.makeRootId(-3, 5);

  private static final Map<String, Object> DEFAULTS = Utils.readDefaultConfig();
  private static final int TASK = 1;
  private static final String SOURCE = "source";
  private static final String STREAM = "default";

  /** So many that two hashes seldom share one. */
  private static final List<Integer> TARGETS = IntStream.range(2, 10_009).boxed().toList();

  private static final Map<Class<?>, Worker> WORKERS = new HashMap<>();
  private static final List<Class<?>> REGISTERED = new ArrayList<>();
  private static final List<Schema<?>> IN_OPEN_FIELDS = new ArrayList<>();

  public final StormMetricRegistry metrics = new StormMetricRegistry();
  public final TopologyContext context;
  public final DefaultStateSerializer<Object> state;
  final Wire wire;
  final Wire repacking;

  record Wire(KryoValuesSerializer sender, KryoValuesDeserializer receiver) {
    Wire(Map<String, Object> conf) {
      this(new KryoValuesSerializer(conf), new KryoValuesDeserializer(conf));
    }
  }

  private Worker(Sample<?> sample) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt(SOURCE, new TestWordCounter());
    builder.setBolt("sink", new TestWordCounter()).shuffleGrouping(SOURCE);
    Map<String, Object> conf = new HashMap<>(DEFAULTS);
    conf.putAll(settings());
    context =
        new TopologyContext(
            builder.createTopology(),
            conf,
            Map.of(TASK, SOURCE, TARGETS.get(0), "sink"),
            Map.of(SOURCE, List.of(TASK), "sink", TARGETS),
            Map.of(SOURCE, Map.of(STREAM, sample.fields())),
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
            metrics);
    state = new DefaultStateSerializer<>(conf, context);
    wire = new Wire(conf);
    Map<String, Object> withFieldTypes = new HashMap<>(conf);
    FieldTypes.register(withFieldTypes, sample.schema());
    IN_OPEN_FIELDS.forEach(schema -> FieldTypes.register(withFieldTypes, schema));
    repacking = new Wire(withFieldTypes);
  }

  public static Worker of(Sample<?> sample) {
    return WORKERS.computeIfAbsent(sample.generated(), generated -> new Worker(sample));
  }

  /** Names the classes that the program leaves to Kryo. Call it before all else. */
  public static void register(Class<?>... classes) {
    REGISTERED.addAll(List.of(classes));
  }

  /** Names the schemas whose values stand in open fields, which a repacked list must know. */
  public static void registerSchemas(Schema<?>... schemas) {
    IN_OPEN_FIELDS.addAll(List.of(schemas));
  }

  /** What the program would submit with. */
  public static Config settings() {
    Config settings = new Config();
    REGISTERED.forEach(settings::registerSerialization);
    return settings;
  }

  /** A Kryo that is the program's, and not Storm's. */
  static Kryo ownKryo() {
    Kryo kryo = new Kryo();
    REGISTERED.forEach(kryo::register);
    return kryo;
  }

  public Tuple tuple(List<Object> values) {
    return new TupleImpl(context, values, SOURCE, TASK, STREAM, ANCHORS);
  }

  int taskOf(CustomStreamGrouping grouping, List<Object> values) {
    grouping.prepare(context, new GlobalStreamId(SOURCE, STREAM), TARGETS);
    return grouping.chooseTasks(TASK, values).get(0);
  }
}
