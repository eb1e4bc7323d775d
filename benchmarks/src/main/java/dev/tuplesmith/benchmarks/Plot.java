package dev.tuplesmith.benchmarks;

import dev.tuplesmith.cluster.throughput.Figures;
import dev.tuplesmith.cluster.throughput.Throughput;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Draws each contender's median latency against its throughput, as SVG with logarithmic axes. */
final class Plot {
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#777777", "#000000");

  private final StringBuilder svg = new StringBuilder();

  private Plot() {}

  static String of(Map<Throughput.Point, List<Figures>> points) {
    Plot plot = new Plot();
    plot.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 780 400' font-family='sans-serif' font-size='13'>");
    plot.add("<rect width='780' height='400' fill='white'/>");
    plot.axes();
    List<String> names =
        points.keySet().stream()
            .map(point -> point.contender().name())
            .distinct()
            .sorted()
            .toList();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String colour = COLOURS.get(i % COLOURS.size());
      plot.add("<text x='635' y='%d' fill='%s'>&#9679; %s</text>", 40 + 22 * i, colour, name);
      plot.line(
          colour,
          points.entrySet().stream()
              .filter(point -> point.getKey().contender().name().equals(name))
              .sorted(Comparator.comparing(point -> point.getKey().pace()))
              .map(Map.Entry::getValue)
              .toList());
    }
    plot.add("</svg>");
    return plot.svg.toString();
  }

  private void axes() {
    for (int rate = 100; rate <= 10_000_000; rate *= 10) {
      add("<path d='M%.0f 20V350' stroke='#ddd'/>", across(rate));
      add("<text x='%.0f' y='368' text-anchor='middle'>%,d</text>", across(rate), rate);
    }
    for (int millis : List.of(1, 3, 10, 30, 100)) {
      add("<path d='M70 %.0fH610' stroke='#ddd'/>", down(millis));
      add("<text x='62' y='%.0f' text-anchor='end'>%d</text>", down(millis) + 4, millis);
    }
    add("<text x='340' y='392' text-anchor='middle'>Values acked a second</text>");
    add(
        "<text transform='translate(20 185) rotate(-90)' text-anchor='middle'>Median latency in ms</text>");
  }

  private void line(String colour, List<List<Figures>> points) {
    StringJoiner path = new StringJoiner(" ");
    for (List<Figures> rounds : points) {
      double x = across(Rounds.of(rounds, Figures::ackedPerSecond).median());
      double y = down(Rounds.of(rounds, Figures::medianMillis).median());
      add("<circle cx='%.0f' cy='%.0f' r='4' fill='%s'/>", x, y, colour);
      path.add(Math.round(x) + "," + Math.round(y));
    }
    add("<polyline points='%s' fill='none' stroke='%s'/>", path, colour);
  }

  private static double across(double rate) {
    return 70 + 108 * Math.log10(rate / 100);
  }

  private static double down(double millis) {
    return 290 - 130 * Math.log10(millis);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
