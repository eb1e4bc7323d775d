package dev.tuplesmith.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tuplesmith.cluster.StormCluster;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How many times quicker a word count test is in the harness than on {@code LocalCluster}. */
final class HarnessReport {
  static final String NAME = "word count test";

  private static final List<String> SHAPES =
      List.of("first in its JVM", "second, on a new cluster", "second, on a running cluster");

  private HarnessReport() {}

  static void addTo(Table table, int rounds) throws IOException, InterruptedException {
    List<List<Double>> cluster = new ArrayList<>();
    List<List<Double>> harness = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      cluster.add(millisInNewJvm(WordCountRun.ON_CLUSTER));
      harness.add(millisInNewJvm("harness"));
    }
    for (int shape = 0; shape < SHAPES.size(); shape++) {
      Rounds peer = column(cluster, shape);
      Rounds ours = column(harness, shape);
      table.add(
          NAME, SHAPES.get(shape), peer.over(ours).asRatio(), peer.inUnit("ms"), ours.inUnit("ms"));
    }
  }

  private static Rounds column(List<List<Double>> rounds, int shape) {
    return new Rounds(rounds.stream().map(round -> round.get(shape)).toList());
  }

  private static List<Double> millisInNewJvm(String where)
      throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Path.of("target", "scratch", "word-count"));
    Path figures = folder.resolve("millis.txt");
    Path log = folder.resolve(where + ".log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + serverJars(),
                WordCountRun.class.getName(),
                where,
                figures.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    if (jvm.waitFor() != 0) {
      throw new IOException("The word count failed; see " + log);
    }
    return Files.readAllLines(figures).stream().map(Double::valueOf).toList();
  }

  /** The other measures run without Storm's server on the class path. */
  private static String serverJars() throws IOException {
    try (InputStream list = StormCluster.class.getResourceAsStream("storm.classpath")) {
      return new String(Objects.requireNonNull(list).readAllBytes(), UTF_8).strip();
    }
  }
}
