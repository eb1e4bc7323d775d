package dev.tuplesmith.samples.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.samples.common.EmbeddedCluster;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Samples;
import dev.tuplesmith.samples.crawler.streams.Streams;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps of docs/migrating.md, each on an embedded cluster. */
class MigrationTest {
  private static final Path FIRST_PAGE = Path.of("data/site/index.html");
  private static final String DRAFT = "dev.tuplesmith.samples.crawler.streams";
  private static final String PAGES =
      """
      about.html: FETCHED About
      docs/next.html: FETCHED Next steps
      docs/old.html: ERROR there is no such file
      docs/start.html: FETCHED Getting started
      index.html: FETCHED Home
      5 pages
      """;

  @TempDir Path scratch;

  @Test
  void surveyDraftExpectPortAndCheck() throws Exception {
    Path folder = scratch.resolve("survey");
    ResultFolder results = new ResultFolder(scratch.resolve("crawl").toString());
    assertThat(
            Samples.run(
                Crawler::run,
                "--input=" + FIRST_PAGE,
                "--output=" + results.path(),
                "--survey=" + folder))
        .isEqualTo(PAGES);

    assertDraftIsTheOneInThisModule(folder);

    Config conf = new Config();
    Survey.enable(conf, folder);
    Streams.expectAll(conf);
    EmbeddedCluster.run(Crawler.topology(FIRST_PAGE, new ParseBolt(), results), conf, results);
    Survey survey = Survey.read(folder);
    assertThat(survey.misfits()).isEmpty();
    assertThat(survey.toString()).contains("StatusEvent was tried on 13 tuples, and 0 did not fit");

    checkAndRunOnTwoWorkers(
        Crawler.topology(FIRST_PAGE, new TypedParseBolt(), results), folder, results);
    assertThat(results.summary()).isEqualTo(PAGES);
  }

  private static void checkAndRunOnTwoWorkers(
      StormTopology topology, Path folder, ResultFolder results) throws Exception {
    Config conf = new Config();
    conf.setNumWorkers(2);
    assertThatThrownBy(() -> TopologyCheck.verify(topology, conf, Survey.read(folder)))
        .hasMessageContainingAll(
            "The topology has 2 faults",
            "[UNWRITABLE_TYPE] 'fetch', stream 'default', field 'metadata' (observed): Kryo cannot write dev.tuplesmith.samples.crawler.Metadata: it is not registered.");

    conf.registerSerialization(Metadata.class);
    conf.registerSerialization(Status.class);
    TopologyCheck.verify(topology, conf, Survey.read(folder));
    EmbeddedCluster.run(topology, conf, results);
  }

  private void assertDraftIsTheOneInThisModule(Path survey) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process draft =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                "dev.tuplesmith.cli.Main",
                "draft",
                survey.toString(),
                "--package",
                DRAFT,
                "--out",
                scratch.toString())
            .redirectErrorStream(true)
            .start();
    String printed = new String(draft.getInputStream().readAllBytes(), UTF_8);

    assertThat(draft.waitFor()).as(printed).isZero();
    assertThat(printed)
        .containsSubsequence("     'parse'", "     'fetch'", "     'frontier'", "     'seed'");
    assertThat(draftUnder(scratch)).hasSize(5).isEqualTo(draftUnder(Path.of("src/test/java")));
  }

  /** Without what the formatter changes. */
  private static List<String> draftUnder(Path sources) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(sources.resolve(DRAFT.replace('.', '/')))) {
      for (Path file : files.sorted().toList()) {
        texts.add(Files.readString(file).replaceAll("[\\s*]", ""));
      }
    }
    return texts;
  }
}
