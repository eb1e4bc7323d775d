package dev.tuplesmith.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The jar is the one that Maven's shade plugin built, submitted as a user would. */
class SampleJarIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static final Path SAMPLES = Path.of("../../samples").toAbsolutePath();

  @Test
  void adAnalyticsCountsItsEventsOnTwoWorkers() throws IOException {
    StormCluster storm = cluster.storm();
    Path summary = cluster.path("report/summary.txt");

    storm.submit(
        SAMPLES.resolve("target/samples.jar"),
        "dev.tuplesmith.samples.ads.AdAnalytics",
        "--submit=ads",
        "--input=" + SAMPLES.resolve("data/events.jsonl"),
        "--campaigns=" + SAMPLES.resolve("data/campaigns.jsonl"),
        "--output=" + summary.getParent());
    storm.await("ads", "the summary is written", () -> Files.exists(summary));

    assertThat(storm.workers()).hasSize(2);
    assertThat(Files.readString(summary))
        .startsWith("Lines: 11, views: 7, campaigns: 2, windows: 3")
        .contains(
            "4  tea (", "3  bike (", "Bad lines: 2", "line 9: ad shoe-9", "line 10: event_type");
  }
}
