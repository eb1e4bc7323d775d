package dev.tuplesmith.samples.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.processor.SchemaProcessor;
import dev.tuplesmith.samples.common.EmbeddedCluster;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Samples;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps of docs/moving-over.md, on embedded clusters. */
class MigrationTest {
  private static final Path FIRST_PAGE = Path.of("data/site/index.html");
  private static final Path PACKAGE = Path.of("dev/tuplesmith/samples/crawler");
  private static final Path ORIGINAL = Path.of("src/main/java").resolve(PACKAGE);
  private static final String CLASS_PATH = System.getProperty("java.class.path");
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
  void thePortedCrawlerGivesTheSamePagesInBatchesOnTwoWorkers() throws Exception {
    Path folder = scratch.resolve("survey");
    String output = scratch.resolve("crawl").toString();
    assertThat(
            Samples.run(
                Crawler::run, "--input=" + FIRST_PAGE, "--output=" + output, "--survey=" + folder))
        .isEqualTo(PAGES);
    Config conf = new Config();
    conf.setNumWorkers(2);
    StormTopology untyped = Crawler.topology(FIRST_PAGE, new ResultFolder(output));
    assertThatThrownBy(() -> TopologyCheck.verify(untyped, conf, Survey.read(folder)))
        .hasMessageContaining("Metadata: it is not registered");

    Path source = Files.createDirectories(scratch.resolve("src"));
    Path crawler = Files.createDirectories(source.resolve(PACKAGE));
    for (Path file : javaFilesIn(ORIGINAL)) {
      Files.copy(file, crawler.resolve(file.getFileName()));
    }
    String report =
        java(
            CLASS_PATH,
            "dev.tuplesmith.cli.Main",
            "port",
            folder.toString(),
            "--package",
            "com.shop.streams",
            "--source",
            source.toString(),
            "--class-path",
            CLASS_PATH);

    assertThat(report)
        .contains("9 of 9 reads, 8 of 8 emits and 6 of 6 declarations")
        .doesNotContain("Left");
    for (String page : List.of("../README.md", "../docs/moving-over.md")) {
      assertThat(Files.readAllLines(ORIGINAL.resolve("ParseBolt.java")))
          .containsSubsequence(linesOfTheDiff(page, "-"));
      assertThat(Files.readAllLines(crawler.resolve("ParseBolt.java")))
          .containsSubsequence(linesOfTheDiff(page, "+"));
    }
    String again = scratch.resolve("again").toString();
    java(
        compile(source) + File.pathSeparator + CLASS_PATH,
        Ported.class.getName(),
        folder.toString(),
        again);
    assertThat(new ResultFolder(again).summary()).isEqualTo(PAGES);
  }

  /** Runs in a JVM of its own, where the ported classes stand before the sample's. */
  static final class Ported {
    private Ported() {}

    public static void main(String[] args) throws Exception {
      Path folder = Path.of(args[0]);
      ResultFolder results = new ResultFolder(args[1]);
      StormTopology topology = Crawler.topology(FIRST_PAGE, results);
      Config conf = new Config();
      conf.setNumWorkers(2);
      conf.setMessageTimeoutSecs(600);
      Survey.enable(conf, folder);
      TopologyCheck.verify(topology, conf, Survey.read(folder));
      StormTopology fast = Batching.of(100, Duration.ofMillis(5)).apply(topology, conf);
      EmbeddedCluster.run(fast, conf, results);
    }
  }

  private static List<String> linesOfTheDiff(String page, String sign) throws IOException {
    return Files.readAllLines(Path.of(page)).stream()
        .filter(line -> line.startsWith(sign + "  "))
        .map(line -> line.substring(1))
        .toList();
  }

  private static List<Path> javaFilesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }

  private Path compile(Path source) throws IOException {
    Path classes = scratch.resolve("classes");
    List<String> args =
        new ArrayList<>(
            List.of(
                "-d",
                classes.toString(),
                "-cp",
                CLASS_PATH,
                "-processor",
                SchemaProcessor.class.getName()));
    javaFilesIn(source).forEach(file -> args.add(file.toString()));
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, args.toArray(String[]::new)))
        .isZero();
    return classes;
  }

  private String java(String classPath, String... args) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Dsamples.log=" + scratch.resolve("storm.log"),
            "-cp",
            classPath));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
