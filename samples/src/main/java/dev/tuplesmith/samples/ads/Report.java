package dev.tuplesmith.samples.ads;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.common.ResultFolder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The totals of a run, and their files. */
final class Report {
  static final String WINDOWS_FILE = "windows.jsonl";
  static final String BAD_LINES_FILE = "bad-lines.txt";

  private static final int TOP_CAMPAIGNS = 10;
  private static final int FIRST_BAD_LINES = 5;

  private final Map<CampaignWindow, Long> byWindow =
      new TreeMap<>(
          Comparator.comparing((CampaignWindow key) -> key.window().start())
              .thenComparing(CampaignWindow::campaign));
  private final Map<Campaign, Long> byCampaign = new TreeMap<>();
  private final Map<Long, String> badLines = new TreeMap<>();

  /** One line of the windows file. */
  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  record Row(String campaignId, Instant windowStart, Instant windowEnd, long views) {}

  void add(WindowViews count) {
    byWindow.merge(new CampaignWindow(count.campaign(), count.window()), count.views(), Long::sum);
    byCampaign.merge(count.campaign(), count.views(), Long::sum);
  }

  void reject(BadLine bad) {
    badLines.put(bad.line(), "line " + bad.line() + ": " + bad.cause());
  }

  void write(long lines, ResultFolder results) {
    results.write(WINDOWS_FILE, byWindow.entrySet().stream().map(Report::toJson));
    results.write(BAD_LINES_FILE, badLines.values().stream());
    results.finish(summary(lines, results));
  }

  private static String toJson(Map.Entry<CampaignWindow, Long> total) {
    CampaignWindow key = total.getKey();
    return Json.write(
        new Row(key.campaign().id(), key.window().start(), key.window().end(), total.getValue()));
  }

  private List<String> summary(long lines, ResultFolder results) {
    long views = byCampaign.values().stream().mapToLong(Long::longValue).sum();
    long windows = byWindow.keySet().stream().map(CampaignWindow::window).distinct().count();
    List<String> summary = new ArrayList<>();
    summary.add(
        "Lines: %s, views: %s, campaigns: %s, windows: %s"
            .formatted(lines, views, byCampaign.size(), windows));
    byCampaign.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(TOP_CAMPAIGNS)
        .forEach(
            top ->
                summary.add(String.format(Locale.ROOT, "%9d  %s", top.getValue(), top.getKey())));
    summary.add("Bad lines: " + badLines.size());
    badLines.values().stream().limit(FIRST_BAD_LINES).forEach(bad -> summary.add("  " + bad));
    summary.add("All windows: " + results.file(WINDOWS_FILE));
    summary.add("All bad lines: " + results.file(BAD_LINES_FILE));
    return summary;
  }
}
