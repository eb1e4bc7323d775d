package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Samples;
import dev.tuplesmith.samples.common.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdAnalyticsTest {
  private static final Pattern VIEW =
      Pattern.compile("\"ad-(\\d\\d)\".*\"event_type\":\"view\",\"event_time\":\"(\\d+)\".*}");
  private static final String UNKNOWN_AD = "99";

  @TempDir Path folder;

  /** The expected totals come from the text alone, with no JSON parser and none of the bolts. */
  @Test
  @Timeout(180)
  void totalsEqualAnIndependentCountAndThoseOfTheHarness() throws Exception {
    List<String> events = new ArrayList<>(new GeneratedEvents(25_000).open().toList());
    Collections.shuffle(events, new Random(1));
    Map<String, Long> views = new HashMap<>();
    List<String> badLines = new ArrayList<>();
    for (int i = 0; i < events.size(); i++) {
      Matcher view = VIEW.matcher(events.get(i));
      boolean isView = view.find();
      if (!events.get(i).endsWith("}")) {
        badLines.add("line " + (i + 1) + ": not valid JSON");
      } else if (isView && view.group(1).equals(UNKNOWN_AD)) {
        badLines.add("line " + (i + 1) + ": ad ad-99 is in no campaign");
      } else if (isView) {
        long start = Long.parseLong(view.group(2)) / 10_000 * 10;
        views.merge(row(Integer.parseInt(view.group(1)) % 7, start), 1L, Long::sum);
      }
    }

    Path input = Files.write(folder.resolve("events.jsonl"), events);
    Path campaigns = sevenCampaigns();

    String printed =
        Samples.run(
            AdAnalytics::run, "--input=" + input, "--campaigns=" + campaigns, "--output=" + folder);

    assertThat(Files.readAllLines(folder.resolve(Report.WINDOWS_FILE)))
        .containsExactlyInAnyOrderElementsOf(
            views.keySet().stream().map(row -> row + views.get(row) + "}").toList());
    assertThat(Files.readAllLines(folder.resolve(Report.BAD_LINES_FILE)))
        .zipSatisfy(badLines, (line, start) -> assertThat(line).startsWith(start));
    long total = views.values().stream().mapToLong(Long::longValue).sum();
    assertThat(printed)
        .startsWith("Lines: 25000, views: " + total + ", campaigns: 7")
        .contains("Bad lines: " + badLines.size());

    ResultFolder again = new ResultFolder(folder.resolve("harness").toString());
    StormTopology topology =
        AdAnalytics.topology(
                TextFile.of(input.toString()),
                Campaigns.read(TextFile.of(campaigns.toString())),
                again)
            .build(AdAnalytics.conf());
    Samples.runInHarness(topology, AdAnalytics.conf(), again);
    Samples.assertSame(
        again, new ResultFolder(folder.toString()), Report.WINDOWS_FILE, Report.BAD_LINES_FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "--events=many, --output=, must be up to 12 digits",
    "--events=1, --input=data/events.jsonl, not both",
    "--event=1, --output=, Unknown argument --event=1"
  })
  void refusesBadOptions(String first, String second, String message) {
    assertThatThrownBy(() -> Samples.run(AdAnalytics::run, first, second))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private Path sevenCampaigns() throws IOException {
    return Files.write(
        folder.resolve("campaigns.jsonl"),
        IntStream.range(0, Integer.parseInt(UNKNOWN_AD))
            .mapToObj(ad -> "{\"ad_id\":\"ad-%02d\",\"campaign_id\":\"c%d\"}".formatted(ad, ad % 7))
            .toList());
  }

  private static String row(int campaign, long startSecond) {
    Instant start = Instant.ofEpochSecond(startSecond);
    return "{\"campaign_id\":\"c%d\",\"window_start\":\"%s\",\"window_end\":\"%s\",\"views\":"
        .formatted(campaign, start, start.plusSeconds(10));
  }
}
