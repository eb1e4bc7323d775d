package dev.tuplesmith.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report, as an aligned Markdown table. */
final class Table {
  private static final List<String> HEADINGS =
      List.of("Measure", "Shape", "Ratio (range)", "Peer", "Ours", "Wire bytes", "Allocated bytes");

  private final List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));

  /** Adds a row; cells that are left out stay empty. */
  void add(String... cells) {
    rows.add(
        IntStream.range(0, HEADINGS.size())
            .mapToObj(column -> column < cells.length ? cells[column] : "")
            .toList());
  }

  @Override
  public String toString() {
    List<String> lines = new ArrayList<>(rows.stream().map(this::line).toList());
    lines.add(1, lines.get(0).replaceAll("[^|]", "-"));
    return String.join(System.lineSeparator(), lines);
  }

  private String line(List<String> cells) {
    return IntStream.range(0, cells.size())
        .mapToObj(
            column -> cells.get(column) + " ".repeat(width(column) - cells.get(column).length()))
        .collect(Collectors.joining(" | ", "| ", " |"));
  }

  private int width(int column) {
    return rows.stream().mapToInt(cells -> cells.get(column).length()).max().orElseThrow();
  }
}
