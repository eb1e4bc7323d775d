package dev.tuplesmith.survey;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings({"UnusedVariable", "UnnecessaryStringBuilder"}) // The survey reads the fields.
class SurveyTest {
  private static final String MARKER = "hunter2";

  @TempDir Path folder;
  private final Config conf = new Config();

  @BeforeEach
  void enable() {
    Survey.enable(conf, folder);
  }

  private Emitting task(String... fields) {
    return new Emitting(Emitting.source(fields), "source", conf);
  }

  private String files() throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".survey")).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  enum Secret {
    HUNTER2
  }

  static final class Holder {
    Object held;

    Holder(Object held) {
      this.held = held;
    }

    @Override
    public String toString() {
      return MARKER;
    }
  }

  @StreamSchema
  record Strict(int count, Map<String, Integer> sizes) {
    Strict {
      if (count < 0) {
        throw new IllegalArgumentException(sizes.toString());
      }
    }
  }

  @Test
  void enablingKeepsOtherHooksAndAddsOursOnce() {
    Config own = new Config();
    own.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of("other.Hook"));
    Survey.enable(own, "a");
    Survey.enable(own, "b");

    assertThat(own)
        .containsEntry(
            Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of("other.Hook", SurveyHook.class.getName()))
        .containsEntry("tuplesmith.survey.folder", "b");
  }

  public static final class ClustersHook extends BaseTaskHook {
    static final AtomicInteger PREPARED = new AtomicInteger();

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
      PREPARED.incrementAndGet();
    }
  }

  @Test
  void theClustersHooksRunUnlessTheTopologyHadItsOwn() {
    // This also reads the configuration that other tests share, before it changes.
    task("id").close();
    conf.put(Config.TOPOLOGY_NAME, "hooked");
    System.setProperty(
        "storm.options",
        Config.TOPOLOGY_AUTO_TASK_HOOKS
            + "="
            + Utils.urlEncodeUtf8("[\"" + ClustersHook.class.getName() + "\"]"));
    try {
      task("id").close();
      assertThat(ClustersHook.PREPARED).hasValue(1);

      conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of("own.Hook", SurveyHook.class.getName()));
      task("id").close();
      assertThat(ClustersHook.PREPARED).hasValue(1);
    } finally {
      System.clearProperty("storm.options");
    }
  }

  @Test
  void byDefaultItGoesBesideTheWorkersLogAndSoDoesARelativeFolderOnACluster() throws IOException {
    conf.clear();
    conf.put(Config.STORM_WORKERS_ARTIFACTS_DIR, folder.toString());
    conf.put(Config.STORM_ID, "shop-1");
    Survey.enable(conf);
    task("id").emit(1).close();
    assertThat(folder.resolve("shop-1/0")).isDirectoryContaining("glob:**.survey");

    Survey.enable(conf, "relative");
    System.setProperty("workers.artifacts", folder.toString());
    try {
      task("id").emit(1).close();
    } finally {
      System.clearProperty("workers.artifacts");
    }
    assertThat(folder.resolve("shop-1/0/relative")).isDirectoryContaining("glob:**.survey");
  }

  @Test
  void itLooksThroughAWrapperOfAKnownCollectionAndRunsNoLazyView() throws IOException {
    AtomicInteger calls = new AtomicInteger();
    try (Emitting task = task("list", "map", "lazy")) {
      task.emit(
          Collections.unmodifiableList(Collections.synchronizedList(List.of(1))),
          Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 2L))),
          Lists.transform(List.of(1), calls::addAndGet));
    }

    assertThat(calls).hasValue(0);
    assertThat(Survey.read(folder).toString())
        .contains("elements: Integer 1", "values: Long 1", "elements: unknown 1");
  }

  @Test
  void itCountsClassesNullsLengthsAndReadersAndMergesRuns() throws IOException {
    TopologyBuilder builder = Emitting.source("id", "tags");
    builder.setBolt("sink", new TestGlobalCount()).fieldsGrouping("source", new Fields("id"));
    for (int run = 0; run < 2; run++) {
      try (Emitting task = new Emitting(builder, "source", conf)) {
        task.emit(1, new ArrayList<>(List.of("a", Secret.HUNTER2)))
            .emit(2L, null)
            .emit(3L, null)
            .emit(4);
      }
    }

    assertThat(Survey.read(folder))
        .hasToString(
            """
            'source', stream 'default': 8 tuples
              read by 'sink', fields(id)
              2 tuples had 1 values for its 2 fields
              id: Long 4, Integer 2
              tags: ArrayList 2, null 4
                elements: SurveyTest$Secret 2, String 2
                  Kryo cannot write dev.tuplesmith.survey.SurveyTest$Secret: it is not registered.""");
  }

  @Test
  void aRareNullOrClassIsCountedHoweverLittleIsSampled() throws IOException {
    conf.put("tuplesmith.survey.percent", 0.000001);
    try (Emitting task = task("id")) {
      for (int i = 0; i < 100_000; i++) {
        task.emit(i == 99_998 ? null : i == 99_999 ? List.of("a") : (Object) i);
      }
    }

    assertThat(Survey.read(folder).toString())
        .contains("Integer 99998", " 1, null 1", "elements: String 1");
  }

  @Test
  void noValueReachesItsFiles() throws IOException {
    Survey.expect(conf, "source", SurveyTest_StrictTuple.SCHEMA.stream());
    try (Emitting task = task("count", "sizes")) {
      task.emit(MARKER, Map.of(MARKER, MARKER))
          .emit(-1, Map.of(MARKER, 1))
          .emit(987654321987L, Map.of(987654321, List.of(MARKER)))
          .emit(Secret.HUNTER2, new Holder(new Holder(new String[] {MARKER})))
          .emit(new IllegalStateException(MARKER), new StringBuilder(MARKER));
    }

    assertThat(files())
        .contains("misfit", "member \"held\"")
        .doesNotContainIgnoringCase(MARKER)
        .doesNotContain("987654321");
  }

  @Test
  void aTrialCountsAndDescribesMisfitsByField() throws IOException {
    Survey.expect(conf, "source", SurveyTest_StrictTuple.SCHEMA.stream());
    try (Emitting task = task("sizes", "count", "unread")) {
      task.emit(Map.of(), 1L, 0)
          .emit(Map.of("a", "b"), null, 0)
          .emit(Map.of(), null, 0)
          .emit(Map.of(), -1, 0)
          .emit(1);
    }
    Survey survey = Survey.read(folder);

    assertThat(survey.toString()).contains("was tried on 5 tuples, and 4 did not fit");
    assertThat(survey.misfits())
        .map(
            misfit ->
                misfit
                    .replace("'source', stream 'default': ", "")
                    .replace(" tuples did not fit dev.tuplesmith.survey.SurveyTest.Strict", ""))
        .containsExactlyInAnyOrder(
            "2 of 5: count: expected int, found null",
            "1 of 5: sizes[].value: expected int, found String",
            "1 of 5: expected 3 values, found 1",
            "1 of 5: java.lang.IllegalArgumentException (its message may show a sensitive value)");
  }

  @Test
  void aMisspeltExpectationIsNoAllClear() throws IOException {
    conf.put(
        "tuplesmith.survey.expect", List.of(Map.of("component", "source", "schema", "no.Such")));
    Survey.expect(conf, "sauce", SurveyTest_StrictTuple.SCHEMA.stream());
    task("id").emit(1).close();

    assertThat(Survey.read(folder).misfits())
        .hasSize(2)
        .anyMatch(misfit -> misfit.contains("no.Such cannot be loaded"))
        .contains("'sauce', stream 'default': no schema was tried, since there is no such stream");
  }

  /** Any call of it would be a fault. */
  static final class Hostile extends AbstractList<Object> {
    @Override
    public Object get(int index) {
      throw new AssertionError(MARKER);
    }

    @Override
    public int size() {
      throw new AssertionError(MARKER);
    }
  }

  @Test
  void itIsBoundedWhateverTheValues() throws IOException {
    List<Object> cyclic = new ArrayList<>();
    cyclic.addAll(Collections.nCopies(1000, cyclic));
    Holder ring = new Holder(null);
    ring.held = ring;
    List<Object> vast =
        Collections.nCopies(Integer.MAX_VALUE, Collections.nCopies(Integer.MAX_VALUE, "a"));
    try (Emitting task = task("a", "b", "c", "d", "e")) {
      task.emit(cyclic, ring, vast, new Hostile(), Collections.unmodifiableList(new Hostile()));
      task.emitList(new Hostile()).emitList(null);
      for (Object array = new int[0]; !array.getClass().getName().startsWith("[".repeat(100)); ) {
        array = Array.newInstance(array.getClass(), 0);
        task.emit(array, null, null, null, null);
      }
    }

    assertThat(files()).hasSizeLessThan(100_000).doesNotContain(MARKER);
    assertThat(Survey.read(folder).toString())
        .contains("100 tuples", "unknown 68", "elements: unknown 1");
  }

  @Test
  void threadsMayEmitAndChangeTheValuesAtOnce() throws Exception {
    Map<Integer, Object> shared = new HashMap<>();
    try (Emitting task = task("map")) {
      CompletableFuture<?> changing =
          CompletableFuture.runAsync(
              () -> IntStream.range(0, 20_000).forEach(i -> task.emit(shared.put(i, i))));
      while (!changing.isDone()) {
        task.emit(shared);
      }
      changing.get();
      task.emit(shared);
    }

    assertThat(Survey.read(folder).toString())
        .contains("keys: Integer", "values: Integer")
        .doesNotContain("unknown");
  }

  @Test
  void aTaskThatIsNeverClosedLeavesItsFile() throws Exception {
    Emitting task = task("id").emit(1);
    for (int waited = 0; waited < 600 && !files().contains("Integer"); waited++) {
      Thread.sleep(100);
    }

    assertThat(Survey.read(folder).toString()).contains("id: Integer 1");
    task.close();
  }

  @Test
  void aFolderIsReadWholeWhileItsTasksWrite() throws Exception {
    task("id").emit(1).close();
    String expected = Survey.read(folder).toString();
    CompletableFuture<?> writing =
        CompletableFuture.runAsync(() -> IntStream.range(0, 300).forEach(i -> task("id").close()));

    do {
      assertThat(Survey.read(folder)).hasToString(expected);
    } while (!writing.isDone());
    writing.get();
  }

  @Test
  void aLinkToALostFileIsRefusedAndNotLeftOut() throws IOException {
    task("id").emit(1).close();
    Path link = Files.createSymbolicLink(folder.resolve("other.survey"), folder.resolve("lost"));

    assertThatThrownBy(() -> Survey.read(folder))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessage(link.toString());
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOneWarning() throws IOException {
    Path taken = Files.createFile(folder.resolve("taken"));
    Survey.enable(conf, taken.resolve("inside"));
    task("id").emit(1).close();
    task("id").emit(2).close();

    assertThat(Files.readAllLines(Path.of("target/storm.log"), ISO_8859_1))
        .filteredOn(line -> line.contains(taken.toString()))
        .singleElement()
        .asString()
        .contains("The survey cannot be written");
  }
}
