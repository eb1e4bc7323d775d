package dev.tuplesmith.samples.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.TopologyHarness;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;

/** Runs a sample inside a test. */
public final class Samples {
  private Samples() {}

  /** What the sample prints. */
  public static String run(Sample sample, String... args) throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    sample.run(args, new PrintStream(printed, true, UTF_8));
    return printed.toString(UTF_8);
  }

  /** Runs a sample's topology in the harness until it has written its summary. */
  public static void runInHarness(StormTopology topology, Config conf, ResultFolder results) {
    try (TopologyHarness harness = TopologyHarness.of(topology).conf(conf).start()) {
      harness.drainSpouts();
      for (int second = 0; second < 30 && !results.isFinished(); second++) {
        harness.advance(Duration.ofSeconds(1));
        harness.drainSpouts();
      }
      assertThat(harness.failed()).isEmpty();
      assertThat(harness.pending()).isEmpty();
    }
  }

  /** Both hold these files and a summary, with the same text but for the folder's name. */
  public static void assertSame(ResultFolder actual, ResultFolder expected, String... files)
      throws IOException {
    assertThat(actual.summary().replace(actual.path(), expected.path()))
        .isEqualTo(expected.summary());
    for (String file : files) {
      assertThat(actual.file(file)).hasSameBinaryContentAs(expected.file(file));
    }
  }
}
