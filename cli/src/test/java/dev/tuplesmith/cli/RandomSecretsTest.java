package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.cli.Hideouts.Account;
import dev.tuplesmith.cli.Hideouts.Box;
import dev.tuplesmith.cli.Hideouts.Cache;
import dev.tuplesmith.cli.Hideouts.Card;
import dev.tuplesmith.cli.Hideouts.Door;
import dev.tuplesmith.cli.Hideouts.OwnLogin;
import dev.tuplesmith.cli.Hideouts.Premium;
import dev.tuplesmith.cli.Hideouts.Safe;
import dev.tuplesmith.cli.Hideouts.Token;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TopologyHarness;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Puts a secret at a random place in a random value, and looks for it in all the text that
 * Tuplesmith makes. {@code -Dsecrets.cases} sets the number of values.
 */
class RandomSecretsTest {
  private static final String SECRET = "hunter2";
  private static final int CASES = Integer.getInteger("secrets.cases", 300);

  /** The harness, the survey and the command line take longer to start. */
  private static final int EVERY = 10;

  @TempDir Path folder;

  private final Config conf = conf();
  private final Map<String, Object> whole = Utils.merge(Utils.readDefaultConfig(), conf);
  private final KryoValuesSerializer sender = new KryoValuesSerializer(whole);
  private final KryoValuesDeserializer receiver = new KryoValuesDeserializer(whole);

  /** The seeds that leak, by the kind of text. */
  private final Map<String, Set<Integer>> leaks = new TreeMap<>();

  private final Set<String> made = new HashSet<>();
  private Random random = new Random(0);
  private int seed;

  private static Config conf() {
    Config conf = new Config();
    Stream.of(Account.class, Premium.class, Door.class, Box.class, Cache.class, Object[].class)
        .forEach(conf::registerSerialization);
    conf.registerSerialization(Token.class, Hideouts.TokenSerializer.class);
    return conf;
  }

  @Test
  void noTextShowsIt() throws IOException {
    for (seed = 0; seed < CASES; seed++) {
      random = new Random(new Random(seed).nextLong());
      TypedValues<?> values = tuple(random.nextInt(4));
      lookAt(values);
      byte[] frame = lookAcrossWorkers(values);
      if (seed % EVERY == 0) {
        lookInTheTestKit(values.schema(), values);
        lookInTheTestKit(values.schema(), new Values(values.toArray()));
        lookAtTheCommandLine(values.schema(), frame);
      }
    }

    Map<String, String> summary = new TreeMap<>();
    leaks.forEach(
        (text, seeds) ->
            summary.put(text, seeds.size() + " seeds, from " + Collections.min(seeds)));
    assertThat(summary).isEmpty();
    assertThat(made)
        .contains("tuple", "received", "write failed", "read failed", "mismatch failed")
        .contains("unacked failed", "thrown failed", "message", "survey", "decode", "descriptor");
  }

  @Test
  void aValueWithNoSecretKeepsItsOwnText() {
    Object content = new Box(Optional.of(Map.of("k", List.of(new Cache(1)))));

    assertThat(Hideouts_OpenTuple.values(new Hideouts.Open("a", content)).toString())
        .isEqualTo("[a, Box Optional[{k=[Cache 1]}]]");
  }

  @Test
  void whatStandsBesideASecretIsShown() {
    Hideouts.Doors doors = new Hideouts.Doors("a", new Door(SECRET), new Safe(SECRET));

    assertThat(Hideouts_DoorsTuple.values(doors).subList(0, 2))
        .hasToString("[a, Door[key=<hidden>]]")
        .containsExactly("a", doors.door());
  }

  private TypedValues<?> tuple(int depth) {
    return switch (random.nextInt(9)) {
      case 0 -> Hideouts_LoginTuple.values(new OwnLogin("ann", SECRET));
      case 1 ->
          Hideouts_AccountsTuple.values(
              new Hideouts.Accounts(
                  "a", random.nextBoolean() ? new Account(SECRET) : new Premium(SECRET)));
      case 2 ->
          Hideouts_DoorsTuple.values(new Hideouts.Doors("a", new Door(SECRET), new Safe(SECRET)));
      case 3 -> Hideouts_AdaptedTuple.values(new Hideouts.Adapted("a", List.of(token())));
      case 4 -> Hideouts_ClosedTuple.values(new Hideouts.Closed("a", value(depth)));
      case 5 -> Hideouts_BoxedTuple.values(new Hideouts.Boxed("a", new Box(value(depth))));
      case 6 -> Hideouts_CachedTuple.values(new Hideouts.Cached("a", new Cache(value(depth))));
      case 7 ->
          Hideouts_ListedTuple.values(
              new Hideouts.Listed("a", List.of(1, value(depth)), Optional.of(value(depth))));
      default -> Hideouts_OpenTuple.values(new Hideouts.Open("a", value(depth)));
    };
  }

  private Object value(int depth) {
    if (depth == 0) {
      return holder();
    }
    Object inner = value(depth - 1);
    return switch (random.nextInt(12)) {
      case 0 -> Optional.of(inner);
      case 1 -> new Object[] {"a", inner};
      case 2 -> new ArrayList<>(List.of("a", inner));
      case 3 -> new HashSet<>(List.of(inner));
      case 4 -> new HashMap<>(Map.of("a", inner));
      case 5 -> new HashMap<>(Map.of(inner, "a"));
      case 6 -> new AbstractMap.SimpleEntry<>("a", inner);
      case 7 -> new AtomicReference<>(inner);
      case 8 -> new AtomicReferenceArray<>(new Object[] {inner});
      case 9 -> new Box(inner);
      case 10 -> new Cache(inner);
      default -> tuple(depth - 1).value();
    };
  }

  private Object holder() {
    return switch (random.nextInt(10)) {
      case 0 -> Hideouts_LoginTuple.of("ann", SECRET);
      case 1 -> new OwnLogin("ann", SECRET);
      case 2 -> new Card(SECRET);
      case 3 -> new Account(SECRET);
      case 4 -> new Premium(SECRET);
      case 5 -> new Door(SECRET);
      case 6 -> new Safe(SECRET);
      case 7 -> new Hideouts.Keys(SECRET);
      default -> token();
    };
  }

  private Token token() {
    return new Token(SECRET + List.of("", "<", ">").get(random.nextInt(3)));
  }

  private <T> void lookAt(TypedValues<T> values) {
    List<Object> tail = values.subList(1, values.size());
    look("tuple", values::toString);
    look("show", () -> values.schema().show(values.value()));
    look("sublist", () -> tail + " " + tail.subList(0, 1));
    look("debug log", () -> logged(values) + logged(Collections.unmodifiableList(values)));
    look("debug log of a sublist", () -> logged(tail));
    look("copy", () -> values.schema().show(values.schema().copy(values.value())));
    look("mismatch", () -> Hideouts_DoorsTuple.SCHEMA.from(values).label());
    look(
        "Java serialization", () -> Utils.javaDeserialize(Utils.javaSerialize(values), List.class));
  }

  /** As Storm logs an emit with {@code topology.debug}. */
  private static String logged(List<?> values) {
    return new ParameterizedMessage("Emitting {}", (Object) values).getFormattedMessage();
  }

  /** Returns the frame, or no bytes if the value cannot be written. */
  private byte[] lookAcrossWorkers(TypedValues<?> values) {
    AtomicReference<byte[]> frame = new AtomicReference<>(new byte[0]);
    look("write", () -> frame.getAndSet(sender.serialize(values)));
    if (frame.get().length > 0) {
      look("read", () -> look("received", receiver.deserialize(frame.get())::toString));
    }
    return frame.get();
  }

  private void lookInTheTestKit(Schema<?> schema, List<Object> values) throws IOException {
    for (boolean throwing : List.of(false, true)) {
      look(
          throwing ? "thrown" : "unacked",
          () -> {
            try (BoltHarness bolt =
                BoltHarness.of(new Careless(throwing)).input(schema).conf(conf).start()) {
              return bolt.send(values).size();
            }
          });
    }
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", new Source(schema));
    builder.setBolt("careless", new Careless(false)).shuffleGrouping("source");
    Path survey = Files.createTempDirectory(folder, "survey");
    Config surveyed = new Config();
    surveyed.putAll(conf);
    Survey.enable(surveyed, survey);
    Survey.expect(surveyed, "source", Hideouts_DoorsTuple.SCHEMA.stream());
    look(
        "topology",
        () -> {
          try (TopologyHarness app =
              TopologyHarness.of(builder.createTopology())
                  .conf(surveyed)
                  .replace("source")
                  .start()) {
            look("message", () -> app.send("source", "default", values));
            return app.received("careless");
          }
        });
    try (Stream<Path> files = Files.walk(survey)) {
      files
          .filter(Files::isRegularFile)
          .forEach(file -> look("survey", () -> Files.readString(file, ISO_8859_1)));
    }
  }

  private void lookAtTheCommandLine(Schema<?> schema, byte[] frame) throws IOException {
    Path build =
        Path.of(URI.create(getClass().getProtectionDomain().getCodeSource().getLocation() + ""));
    Path descriptor =
        Files.copy(
            build.resolve("META-INF/tuplesmith/%08x".formatted(schema.fingerprint())),
            folder.resolve("descriptor" + seed));
    if (frame.length > 0) {
      look("decode", () -> Run.reading(frame, "decode", "--schemas", build));
      look("descriptor", () -> Run.reading(frame, "decode", "--schemas", descriptor));
    }
  }

  /** Looks at the result's text, or at all that a logger would print of the failure. */
  private String look(String kind, Callable<?> work) {
    StringWriter text = new StringWriter();
    String outcome = kind;
    try {
      text.append(String.valueOf(work.call()));
    } catch (Exception | AssertionError failure) {
      outcome = kind + " failed";
      failure.printStackTrace(new PrintWriter(text));
    }
    made.add(outcome);
    if (text.toString().contains(SECRET)) {
      leaks.computeIfAbsent(outcome, key -> new TreeSet<>()).add(seed);
    }
    return outcome;
  }

  private static final class Source extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private final Schema<?> schema;

    Source(Schema<?> schema) {
      this.schema = schema;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      schema.stream().declare(declarer);
    }
  }

  /** Never acks, so the test kit has to describe the input. */
  private static final class Careless extends BaseRichBolt {
    private static final long serialVersionUID = 1;
    private final boolean throwing;

    Careless(boolean throwing) {
      this.throwing = throwing;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {}

    @Override
    public void execute(Tuple input) {
      if (throwing) {
        throw new IllegalStateException("Out of order");
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
