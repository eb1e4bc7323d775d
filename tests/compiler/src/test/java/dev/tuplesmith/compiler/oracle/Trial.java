package dev.tuplesmith.compiler.oracle;

import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.survey.SurveyHook;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.io.StringWriter;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;

/** One tuple of one program, under random registrations, sent with a schema and without. */
final class Trial<T> {
  enum Outcome {
    SAME_ANSWERS,
    /** Plain Storm sends this tuple, but the check finds a fault in what else the types allow. */
    REFUSED_BY_CHECK,
    REFUSED_BY_JAVAC,
    ONLY_TYPED_CROSSES,
    /** Neither crosses, the check says so, and the registrations that it advises mend it. */
    MENDED_BY_ADVICE,
    /** Neither crosses, and the check asks for a change of code. */
    NEEDS_OTHER_CODE,
    /** Neither crosses, because of what the user's own code writes, which no check can see. */
    FAILS_IN_USERS_CODE
  }

  private static final Map<String, Object> DEFAULTS = Utils.readDefaultConfig();
  private static final Pattern REGISTER =
      Pattern.compile("Register (\\S+)(?: with (\\S+))? in topology.kryo.register");
  private static final Pattern USERS_CODE =
      Pattern.compile("at \\S*(Withholding\\.|random\\.P\\d+\\$C)");
  private static final int MOST_ROUNDS_OF_ADVICE = 8;

  private final Class<?> program;
  private final Schema<T> schema;
  private final long seed;
  private final Path folder;
  private final Map<String, String> registered = new TreeMap<>();
  private final boolean fallsBack;

  Trial(Class<?> program, Schema<T> schema, long seed, Path folder) throws Exception {
    this.program = program;
    this.schema = schema;
    this.seed = seed;
    this.folder = folder;
    Random random = new Random(~seed);
    fallsBack = random.nextInt(4) == 0;
    boolean isThorough = !fallsBack && random.nextInt(5) > 0;
    Set<Class<?>> classes = new LinkedHashSet<>(Answers.classesIn(fields()));
    Stream.of(program.getDeclaredClasses()).filter(Withholding::suits).forEach(classes::add);
    for (Class<?> type : classes) {
      if (type.isArray()
          || Collection.class.isAssignableFrom(type)
          || Map.class.isAssignableFrom(type)) {
        if (!fallsBack || random.nextBoolean()) {
          registerContainer(type);
        }
      } else if (!type.isInterface()
          && !type.getName().matches("java.lang.(?!Class).*")
          && (isThorough || random.nextBoolean())) {
        register(type, random);
      }
    }
  }

  private void registerContainer(Class<?> type) {
    if (!List.of(ArrayList.class, HashMap.class).contains(type)) {
      registered.put(type.getName(), null);
    }
    if (type == TreeMap.class) {
      registered.put(
          String.CASE_INSENSITIVE_ORDER.getClass().getName(), JavaSerializer.class.getName());
    }
  }

  private void register(Class<?> type, Random random) {
    boolean isLibrarys = !Withholding.suits(type) || !type.getName().startsWith(Compiled.PACKAGE);
    if (Withholding.suits(type) && random.nextInt(4) == 0) {
      registered.put(type.getName(), Withholding.class.getName());
    } else if (Serializable.class.isAssignableFrom(type) && (isLibrarys || random.nextBoolean())) {
      registered.put(type.getName(), JavaSerializer.class.getName());
    } else {
      registered.put(type.getName(), null);
    }
  }

  /** Throws if typing the stream changed a result that nothing had warned of. */
  Outcome run() throws Exception {
    requireSame("within a worker", fields(), emitted());
    List<Object> plain;
    try {
      plain = sent(new Values(fields().toArray()));
    } catch (RuntimeException | LinkageError plainStormFails) {
      return runWithoutOracle();
    }
    try {
      requireSame("between workers", plain, sent(emitted()));
    } catch (RuntimeException | AssertionError differs) {
      if (faults(null).isEmpty()) {
        throw differs;
      }
    }
    return faults(null).isEmpty() ? Outcome.SAME_ANSWERS : Outcome.REFUSED_BY_CHECK;
  }

  private Outcome runWithoutOracle() throws Exception {
    try {
      sent(emitted());
      return Outcome.ONLY_TYPED_CROSSES;
    } catch (RuntimeException | LinkageError failure) {
      Survey survey = survey();
      List<Finding> faults = faults(survey);
      if (faults.isEmpty()) {
        return unforeseen("The check finds no fault", failure);
      }
      for (int round = 0; !faults.isEmpty(); round++, faults = faults(survey)) {
        if (round == MOST_ROUNDS_OF_ADVICE) {
          throw new AssertionError("Following the advice does not end: " + faults);
        } else if (!follow(faults)) {
          return Outcome.NEEDS_OTHER_CODE;
        }
      }
      try {
        sent(emitted());
        return Outcome.MENDED_BY_ADVICE;
      } catch (RuntimeException | LinkageError still) {
        return unforeseen("The advice was followed", still);
      }
    }
  }

  private static Outcome unforeseen(String when, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    boolean isUsers = USERS_CODE.matcher(trace.toString()).find();
    if (!isUsers) {
      throw new AssertionError(when + ", but the tuple cannot cross", failure);
    }
    return Outcome.FAILS_IN_USERS_CODE;
  }

  /** False if some advice is not a registration. */
  private boolean follow(List<Finding> faults) {
    for (Finding fault : faults) {
      Matcher advice = REGISTER.matcher(fault.toString());
      if (!advice.find()) {
        return false;
      }
      registered.put(advice.group(1), advice.group(2));
    }
    return true;
  }

  private void requireSame(String where, List<Object> plain, List<Object> typed) {
    T value = schema.from(typed);
    List<Object> read =
        IntStream.range(0, typed.size()).mapToObj(i -> schema.codec().get(value, i)).toList();
    requireSame("An untyped reader " + where, Answers.of(plain, false), Answers.of(typed, false));
    requireSame("A typed reader " + where, Answers.of(plain, true), Answers.of(read, true));
  }

  private static void requireSame(String who, String plain, String typed) {
    if (!plain.equals(typed)) {
      throw new AssertionError(
          "%s gets\n  %s\nwhere plain Storm gives\n  %s".formatted(who, typed, plain));
    }
  }

  /** New objects each time, with the same content. */
  private List<Object> fields() throws ReflectiveOperationException {
    return List.of(
        (Object[]) program.getMethod("fields", Random.class).invoke(null, new Random(seed)));
  }

  /** A sender whose schema is a class goes on to fill the same object again. */
  private List<Object> emitted() throws ReflectiveOperationException {
    T value = schema.from(fields());
    List<Object> emitted = schema.values(value);
    for (Field field : Answers.fieldsOf(value.getClass())) {
      if (!Modifier.isFinal(field.getModifiers())) {
        field.set(value, null);
      }
    }
    return emitted;
  }

  private List<Object> sent(List<Object> values) {
    return new KryoValuesDeserializer(conf())
        .deserialize(new KryoValuesSerializer(conf()).serialize(values));
  }

  private Map<String, Object> conf() {
    Map<String, Object> conf = new HashMap<>(DEFAULTS);
    conf.put(Config.TOPOLOGY_WORKERS, 2);
    conf.put(Config.TOPOLOGY_FALL_BACK_ON_JAVA_SERIALIZATION, fallsBack);
    conf.put(Config.TOPOLOGY_KRYO_FACTORY, ProgramsKryo.class.getName());
    conf.put(ProgramsKryo.REGISTERED, registered.entrySet().stream().map(String::valueOf).toList());
    return conf;
  }

  private List<Finding> faults(Survey survey) {
    return (survey == null
            ? TopologyCheck.report(topology(), conf())
            : TopologyCheck.report(topology(), conf(), survey))
        .findings();
  }

  private Survey survey() throws IOException, ReflectiveOperationException {
    Path run = Files.createTempDirectory(folder, "survey");
    Map<String, Object> conf = conf();
    Survey.enable(conf, run);
    GeneralTopologyContext context = GeneralTopologyContext.of(topology(), conf);
    int task = context.getComponentTasks("source").get(0);
    SurveyHook hook = new SurveyHook();
    hook.prepare(
        context.getConf(),
        Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool()));
    hook.emit(new EmitInfo(fields(), Utils.DEFAULT_STREAM_ID, task, List.of()));
    hook.cleanup();
    return Survey.read(run);
  }

  private StormTopology topology() {
    Source.SCHEMA.set(schema);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", new Source());
    builder.setBolt("sink", new TestGlobalCount()).shuffleGrouping("source");
    return builder.createTopology();
  }

  /** Java serialization would not find the schema's class. */
  private static final class Source extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    static final ThreadLocal<Schema<?>> SCHEMA = new ThreadLocal<>();

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      SCHEMA.get().stream().declare(declarer);
    }
  }

  @Override
  public String toString() {
    return "seed %d, registered %s, Java fallback %s".formatted(seed, registered, fallsBack);
  }
}
