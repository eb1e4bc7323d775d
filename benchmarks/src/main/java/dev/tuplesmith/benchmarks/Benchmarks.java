package dev.tuplesmith.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs the benchmarks and prints one table. */
public final class Benchmarks {
  private Benchmarks() {}

  /** Takes a pattern to find in a row's measure and shape, and the number of rounds. */
  public static void main(String[] args) throws Exception {
    Predicate<String> chosen = Pattern.compile(args[0], Pattern.CASE_INSENSITIVE).asPredicate();
    int rounds = Integer.parseInt(args[1]);
    Table table = new Table();
    new TripReport(chosen).addTo(table, rounds);
    Path scratch = Path.of("target", "scratch");
    for (Scaling scaling :
        List.of(new CheckScaling(), new CompileScaling(scratch), new PortScaling(scratch))) {
      if (chosen.test(scaling.name())) {
        scaling.addTo(table, rounds);
      }
    }
    if (chosen.test(CheckRecords.NAME)) {
      CheckRecords.addTo(table, rounds, scratch);
    }
    if (chosen.test(PrepareAllocation.NAME)) {
      PrepareAllocation.addTo(table, rounds);
    }
    if (chosen.test(WindowGrowth.NAME)) {
      WindowGrowth.addTo(table, rounds);
    }
    if (chosen.test(SurveyGrowth.NAME)) {
      SurveyGrowth.addTo(table, scratch);
    }
    if (chosen.test(HarnessReport.NAME)) {
      HarnessReport.addTo(table, rounds);
    }
    String contenders = new ClusterReport(table, rounds, scratch).measure(chosen);
    System.out.println(table + "\n\n" + contenders);
  }
}
