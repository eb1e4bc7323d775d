package dev.tuplesmith.cluster.redis;

import static dev.tuplesmith.cluster.redis.WindowTopology.BATCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.cluster.TopologyJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A persistent window in Redis, opened by a later release of its topology. */
class StoredWindowIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static Path firstJar;
  private String redisPort;

  @BeforeAll
  static void buildFirstTypedRelease() throws IOException {
    firstJar =
        jar("first", Build.of(cluster.path("first"), "first", "first-types").addTuplesmith());
  }

  @BeforeEach
  void startRedis() throws IOException {
    redisPort = Redis.start(cluster.sandbox());
  }

  @Test
  void whatTheUntypedTopologyStoredOpensOnceItIsTyped() throws IOException {
    Path untypedJar = jar("untyped", Build.of(cluster.path("untyped"), "untyped", "first-types"));
    addBatch("untyped", untypedJar, 0);

    List<String> window = addBatch("typed", firstJar, BATCH);

    assertThat(window).containsExactlyElementsOf(twoBatches(StoredWindowIT::asFirstRead));
  }

  @Test
  void everyStoredTupleComesBackRightUnderAnEvolvedSchema() throws IOException {
    addBatch("first", firstJar, 0);
    assertTheCommandLinePrintsTheWindow();
    Path resources = cluster.path("resources");
    cluster.storm().submit(firstJar, SchemaHistory.class.getName(), resources.toString());
    TopologyJar evolved = Build.of(cluster.path("evolved"), "evolved").addTuplesmith();

    assertRefusedForWantOfHistory(jar("forgetful", evolved));
    List<String> window = addBatch("evolved", jar("evolved", evolved.add(resources)), BATCH);

    assertThat(window).containsExactlyElementsOf(twoBatches(StoredWindowIT::asEvolvedRead));
  }

  private void assertTheCommandLinePrintsTheWindow() throws IOException {
    String script =
        """
        redis="redis-cli -h $0 -p $1 --raw"
        $redis HVALS "$($redis KEYS 'window-*-window')" | java -jar "$2" decode --schemas "$3" --json
        """;
    String cli = Path.of("../../cli/target/tuplesmith-cli.jar").toAbsolutePath().toString();

    String printed =
        cluster
            .sandbox()
            .run(
                "decode",
                List.of("sh", "-c", script, Sandbox.HOST, redisPort, cli, firstJar.toString()));

    assertThat(printed.lines())
        .hasSizeGreaterThanOrEqualTo(BATCH)
        .allMatch(line -> line.matches("\\{\"task\":\\d+,\"stream\":\\d+,\"timestamp\":.*"));
    assertThat(printed)
        .contains(
            IntStream.range(0, BATCH)
                .mapToObj("{\"id\":%1$d,\"sensor\":\"s%1$d\""::formatted)
                .toList())
        .contains("\"unit\":\"PERCENT\",\"place\":{\"room\":\"r7\",\"floor\":7}}");
  }

  private void assertRefusedForWantOfHistory(Path jar) throws IOException {
    Sandbox sandbox = cluster.sandbox();
    submit("forgetful", jar, BATCH);
    sandbox.await(
        "a worker names the missing history",
        () -> cluster.storm().workerLogs("forgetful").contains("META-INF/tuplesmith/history"));
    cluster.storm().kill("forgetful");
    assertThat(WindowTopology.seen(sandbox.folder(), "forgetful").read()).isEmpty();
  }

  /** Runs a release until its batch is in Redis, and returns the readings that its window held. */
  private List<String> addBatch(String name, Path jar, int first) throws IOException {
    Sandbox sandbox = cluster.sandbox();
    Journal stored = WindowTopology.stored(sandbox.folder(), name);
    Journal seen = WindowTopology.seen(sandbox.folder(), name);
    submit(name, jar, first);
    cluster
        .storm()
        .await(name, name + " has stored its batch", () -> stored.read().size() >= BATCH);
    cluster
        .storm()
        .await(name, name + " has read its window", () -> seen.read().size() >= first + BATCH);
    cluster.storm().kill(name);
    return seen.read().stream().map(entry -> entry.text(0)).toList();
  }

  private void submit(String name, Path jar, int first) throws IOException {
    cluster.storm().submit(jar, Build.MAIN_CLASS, name, redisPort, String.valueOf(first));
  }

  private static Path jar(String name, TopologyJar contents) throws IOException {
    return contents.write(cluster.path(name + ".jar"));
  }

  private static List<String> twoBatches(IntFunction<String> reading) {
    return IntStream.range(0, 2 * BATCH).mapToObj(reading).toList();
  }

  private static String asFirstRead(int id) {
    return "Reading[id=%1$s, sensor=s%1$s, owner=o%1$s, debug=d%1$s, unit=%2$s, place=Place[room=r%1$s, floor=%3$s]]"
        .formatted(id, firstUnit(id), id % 9);
  }

  /** The first batch has the defaults of the new fields, and the second has values for them. */
  private static String asEvolvedRead(int id) {
    boolean old = id < BATCH;
    return "Measurement[owner=o%1$s, device=s%1$s, id=%1$s, place=Place[floor=%3$s, wing=%4$s, room=r%1$s], unit=%2$s, battery=%5$s]"
        .formatted(
            id,
            old ? firstUnit(id) : "PASCAL",
            id % 9,
            old ? "Optional.empty" : "Optional[east]",
            old ? "Optional.empty" : "Optional[80]");
  }

  private static String firstUnit(int id) {
    return id % 2 == 0 ? "CELSIUS" : "PERCENT";
  }
}
