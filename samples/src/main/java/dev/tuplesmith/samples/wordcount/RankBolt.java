package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.samples.common.EndOfInputTuple;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Keeps each word's total, and writes them in order at the end of the input. */
final class RankBolt extends TypedBolt {
  static final String COUNTS_FILE = "counts.tsv";

  private static final long serialVersionUID = 1;
  private static final int TOP = 10;

  private final ResultFolder results;

  RankBolt(ResultFolder results) {
    this.results = results;
  }

  @Override
  protected void define(BoltDefinition bolt) {
    Map<String, Long> totals = new HashMap<>();
    bolt.on(WordCountTuple.SCHEMA, in -> totals.merge(in.word(), in.count(), Math::max));
    bolt.on(EndOfInputTuple.SCHEMA, end -> write(totals));
  }

  private void write(Map<String, Long> totals) {
    List<WordCount> ranked =
        totals.entrySet().stream()
            .map(total -> WordCountTuple.of(total.getKey(), total.getValue()))
            .sorted(
                Comparator.comparingLong(WordCount::count)
                    .reversed()
                    .thenComparing(WordCount::word))
            .toList();
    results.write(COUNTS_FILE, ranked.stream().map(each -> each.word() + "\t" + each.count()));

    long words = ranked.stream().mapToLong(WordCount::count).sum();
    List<String> summary = new ArrayList<>();
    summary.add("Words: " + words + " (" + ranked.size() + " different)");
    for (WordCount top : ranked.subList(0, Math.min(TOP, ranked.size()))) {
      summary.add(String.format(Locale.ROOT, "%9d  %s", top.count(), top.word()));
    }
    summary.add("All counts: " + results.file(COUNTS_FILE));
    results.finish(summary);
  }
}
