package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cli.Surveys.Output;
import dev.tuplesmith.cli.shop.Goods;
import dev.tuplesmith.survey.Survey;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings({"JavaUtilDate", "JdkObsolete"}) // Applications emit these.
class DraftCommandTest {
  @TempDir Path folder;

  private Path survey() {
    return folder.resolve("survey");
  }

  private Run draft(Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "draft", survey(), "--package", "com.shop", "--out", folder.resolve("src")),
                Stream.of(more))
            .toArray());
  }

  private String source(String type) throws IOException {
    return Files.readString(folder.resolve("src/com/shop/" + type + ".java"));
  }

  /**
   * Drafts, compiles with all warnings as errors, and tries the schemas on the same tuples. Nothing
   * is registered, so a value that is left to Kryo fits, but cannot leave its worker.
   */
  private String assertFits(String component, int leftToKryo, Output... outputs) throws Exception {
    Surveys.take(survey(), component, new Config(), outputs);
    String printed = draft().result();
    Path classes = Builds.compileAll(folder.resolve("src"), folder.resolve("classes"));
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, own)) {
      thread.setContextClassLoader(loader);
      Config conf = new Config();
      loader.loadClass("com.shop.Streams").getMethod("expectAll", Map.class).invoke(null, conf);
      Surveys.take(folder.resolve("second"), component, conf, outputs);
    } finally {
      thread.setContextClassLoader(own);
    }
    Survey second = Survey.read(folder.resolve("second"));
    assertThat(second.misfits()).allMatch(misfit -> misfit.contains("it cannot leave its worker"));
    assertThat(second.toString().lines().filter(line -> line.endsWith("and 0 did not fit")))
        .hasSize(
            (int) Stream.of(outputs).filter(output -> !output.tuples().isEmpty()).count()
                - leftToKryo);
    return printed;
  }

  private static Output column(String field, Object... values) {
    return new Output(
        field,
        new Fields(field),
        Stream.of(values).<List<Object>>map(value -> new Values(value)).toList());
  }

  @Test
  void aDraftReadsAsIfWrittenByHand() throws Exception {
    List<List<Object>> tuples = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      tuples.add(
          new Values(
              "u",
              new Goods.Metadata(),
              Goods.Status.NEW,
              i < 3 ? (Object) i : (Object) 5L,
              i == 9 ? null : 1.5));
    }
    Fields fields = new Fields("url", "metadata", "status", "byte-count", "score");

    String printed =
        assertFits(
            "fetch",
            0,
            new Output("status", fields, tuples),
            new Output("retry", fields, tuples),
            new Output("error", new Fields("cause"), List.of()));

    assertThat(source("EmitterOutput"))
        .endsWith(
            """
            /**
             * A tuple on stream 'retry' of 'fetch', and on stream 'status' of 'fetch'.
             */
            @StreamSchema
            public interface EmitterOutput {
              String url();

              Goods.Metadata metadata();

              Goods.Status status();

              /**
               * It held Long 394, Integer 6.
               */
              @StreamField("byte-count")
              long byteCount();

              /**
               * It was null in 2 of 400 tuples.
               */
              Optional<Double> score();
            }
            """);
    assertThat(source("Streams"))
        .contains(
            "TypedStream<EmitterOutput> STATUS = EmitterOutputTuple.SCHEMA.stream(\"status\");");
    assertThat(printed)
        .contains("'fetch', stream 'error' [cause]: it was declared, but never seen");
  }

  @Test
  void aSilentStreamGetsTheSchemaOfItsNamesakeAndNamesComeFromTheCode() throws IOException {
    Fields fields = new Fields("url", "depth", "size");
    Surveys.take(
        survey(),
        "bolt1",
        new Config(),
        new Output("default", fields, List.of(new Values("u", 1, new Goods.Streams()))));
    Surveys.take(survey(), "bolt2", new Config(), new Output("default", fields, List.of()));

    assertThat(draft().result()).doesNotContain("Not drafted");
    assertThat(source("TypedStreams")).contains("Survey.expect(conf, \"bolt2\", EMITTER_OUTPUT);");
  }

  @Test
  void eachKindOfValueGetsATypeThatCompilesAndFits() throws Exception {
    Map<Output, String> expected = new LinkedHashMap<>();
    BiConsumer<String, Object[]> add =
        (type, values) -> expected.put(column("kind" + expected.size(), values), type);
    add.accept("int", new Object[] {1, (short) 2});
    add.accept("double", new Object[] {1, 2.5f, 3.5});
    add.accept("Object", new Object[] {1L, 2.5});
    add.accept("Object", new Object[] {1, "two"});
    add.accept("Optional<Object>", new Object[] {null});
    add.accept("Object", new Object[] {Optional.of(1)});
    add.accept("byte[]", new Object[] {new byte[1]});
    add.accept("@Nullable String[]", new Object[] {new String[] {null, "a"}});
    add.accept("int[][]", new Object[] {new int[1][1]});
    add.accept("Date", new Object[] {new Date(1)});
    add.accept("ZoneId", new Object[] {ZoneId.of("Europe/Oslo")});
    add.accept("ByteBuffer", new Object[] {ByteBuffer.allocate(1)});
    add.accept("List<Object>", new Object[] {List.of()});
    add.accept(
        "List<@Nullable Long>",
        new Object[] {Arrays.asList(1, null), new LinkedList<>(List.of(2L))});
    add.accept("Collection<String>", new Object[] {Set.of("a"), List.of("b")});
    add.accept(
        "SortedMap<String, Set<Integer>>", new Object[] {new TreeMap<>(Map.of("a", Set.of(1)))});
    add.accept("Map<String, Object>", new Object[] {Map.of("a", 1, "b", List.of("c"))});
    add.accept("Goods.Json", new Object[] {new Goods.Json()});
    add.accept("Goods.Box<?>", new Object[] {new Goods.Box<>()});
    add.accept("Goods.Circle", new Object[] {new Goods.Circle(1)});
    add.accept("Goods.Shape", new Object[] {new Goods.Circle(1), new Goods.Square(List.of())});
    add.accept("@Open Goods.Command", new Object[] {new Goods.Start(), new Goods.Stop()});
    add.accept("@Open List<Goods.Command>", new Object[] {List.of(Goods.hidden())});
    add.accept("@Opaque Goods.Square", new Object[] {new Goods.Square(null)});
    add.accept("@Opaque Goods.Pair<?>", new Object[] {new Goods.Pair<>(1, 2)});
    add.accept("@Opaque Goods.Job", new Object[] {new Goods.Job(() -> {})});
    add.accept("Goods.Tagged", new Object[] {new Goods.Tagged()});
    add.accept("Optional<Goods.Searching>", new Object[] {new Goods.Searching(), null});
    add.accept("List<Goods.Writing>", new Object[] {List.of(new Goods.Writing())});
    add.accept("Goods.Failure", new Object[] {new Goods.Failure()});
    add.accept("@Opaque Goods.Inner", new Object[] {Goods.inner()});
    add.accept("@Opaque Pattern", new Object[] {Pattern.compile("a")});
    add.accept("Object", new Object[] {Goods.local()});
    add.accept("Object", new Object[] {(Runnable) () -> {}});

    assertFits("all", 14, expected.keySet().toArray(Output[]::new));

    for (Map.Entry<Output, String> each : expected.entrySet()) {
      String field = each.getKey().id();
      assertThat(source("K" + field.substring(1)).replaceAll("\\s+", " "))
          .contains("only " + each.getKey().tuples().size() + " of these")
          .containsPattern("[{/] " + Pattern.quote(each.getValue() + " " + field + "();"));
    }
  }

  @Test
  void anyNameThatStormAcceptsStaysTextAndKeepsItsPlaceOnTheWire() throws Exception {
    List<String> names =
        List.of(
            "",
            " ",
            "class",
            "toString",
            "getId",
            "wait",
            "a b",
            "a-b",
            "aB",
            "AB",
            "1st",
            "größe",
            "名前",
            "\ud83d\ude00",
            "*/ int x; /*",
            "\\u000a",
            "\"\n\r\t",
            "$L",
            "{@code <b>",
            "build",
            "builder",
            "of",
            "_",
            "record",
            "x".repeat(900));
    List<Output> outputs = new ArrayList<>();
    outputs.add(new Output("default", new Fields(names), List.of(new ArrayList<Object>(names))));
    outputs.add(new Output("none", new Fields(), List.of(List.of())));
    Stream.concat(names.stream(), Stream.of("string", "streams", "Word", "word", "wordTuple"))
        .forEach(name -> outputs.add(column(name, "text")));

    assertFits("*/ \\u000a \"$T\n", 0, outputs.toArray(Output[]::new));
  }

  @Test
  void aClassThatTheSurveyDoesNotDescribeIsANumberOrAnObject() throws IOException {
    UserProject.write(
        survey().resolve("A.SURVEY"),
        """
        tuplesmith survey 1
        1 stream "source" "sale" "price" "item"
          0 field "price"
            1 class "java.lang.Double"
          0 field "item"
            1 class "shop.Item"
        end
        """
            .getBytes(UTF_8));

    draft().result();

    assertThat(source("Sale")).contains("double price();", "Object item();");
  }

  @Test
  void itOverwritesNothingUnlessItIsTold() throws IOException {
    Surveys.take(survey(), "split", new Config(), column("word", "a"));
    Path mine = Files.createDirectories(folder.resolve("src/com/shop")).resolve("Streams.java");
    Files.writeString(mine, "mine");

    draft().assertRefused("Streams.java: it is there already");
    assertThat(mine).hasContent("mine");
    assertThat(mine.resolveSibling("Word.java")).doesNotExist();
    assertThat(draft("--force", "--json").result()).contains("Word.java");
    assertThat(source("Streams")).contains("WordTuple");
  }

  @Test
  void aSurveyAsPeopleCopyItGivesTheSameResultAndABadOneGetsOneLine() throws IOException {
    Surveys.take(survey(), "split", new Config(), column("word", "a", null));
    String summary = Run.of("survey", survey()).result();
    Path file;
    try (Stream<Path> files = Files.list(survey())) {
      file = files.findFirst().orElseThrow();
    }
    String text = Files.readString(file);
    Path copy = Files.createDirectories(survey().resolve("copy")).resolve(file.getFileName());
    Files.writeString(copy, "\uFEFF" + text.replace("\n", " \r\n") + "\r\n");
    Files.writeString(copy.resolveSibling("._" + file.getFileName()), "\0");

    assertThat(summary).contains("'split', stream 'word': 2 tuples", "word: String 1, null 1");
    assertThat(Run.of("survey", survey()).result()).isEqualTo(summary);
    assertThat(Run.of("survey", copy).result()).isEqualTo(summary);
    assertThat(Run.of("survey", copy, "--json").result()).contains("{'null':[],'count':1");
    Files.writeString(copy, text.substring(0, text.length() / 2));
    draft().assertRefused("it is cut short");
    Files.writeString(copy, text.replace("survey 2", "survey 1"));
    assertThat(Run.of("survey", copy).result()).isEqualTo(summary);
    Files.writeString(copy, text.replace("survey 2", "survey 3"));
    draft().assertRefused("needs a newer Tuplesmith");
    Files.writeString(copy, text.replace("1 null", "one null"));
    draft().assertRefused("is damaged");
    Run.of("survey", "pom.xml").assertRefused("it is not a survey");
    Run.of("survey", "src").assertRefused("it holds no .survey file");
    Run.of("survey", "missing").assertRefused("there is no such file");
    assertThat(Run.of("draft", copy, "--package", "a.int", "--out", folder).status())
        .isEqualTo(Main.USAGE);
  }
}
