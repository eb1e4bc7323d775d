package dev.tuplesmith.internal.check.report;

import java.util.ArrayList;
import java.util.List;

/**
 * Which of the streams that bolts subscribe to had types to check.
 *
 * @param observed a sentence for each stream that had only what a survey saw
 * @param skipped a sentence for each stream that had none
 */
public record Coverage(int checked, List<String> observed, List<String> skipped) {
  @Override
  public String toString() {
    int all = checked + observed.size() + skipped.size();
    String count =
        "Types were checked on %d of the %d stream%s in use."
            .formatted(checked, all, all == 1 ? "" : "s");
    List<String> parts = new ArrayList<>();
    if (!observed.isEmpty()) {
      parts.add(
          listing(
              "These declare no types, and were checked against what a survey observed", observed));
    }
    if (!skipped.isEmpty()) {
      parts.add(
          listing("The values on these were not checked against Kryo's registrations", skipped));
    }
    return parts.isEmpty() ? count : count + " " + String.join("\n", parts);
  }

  private static String listing(String heading, List<String> streams) {
    return heading + ":\n  " + String.join("\n  ", streams);
  }
}
