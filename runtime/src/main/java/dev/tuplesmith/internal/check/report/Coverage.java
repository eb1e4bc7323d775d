package dev.tuplesmith.internal.check.report;

import java.util.List;

/**
 * Which of the streams that bolts subscribe to had types to check.
 *
 * @param skipped a sentence for each stream that had none
 */
public record Coverage(int checked, List<String> skipped) {
  @Override
  public String toString() {
    int all = checked + skipped.size();
    String count =
        "Types were checked on %d of the %d stream%s in use."
            .formatted(checked, all, all == 1 ? "" : "s");
    return skipped.isEmpty()
        ? count
        : count
            + " The values on these were not checked against Kryo's registrations:\n  "
            + String.join("\n  ", skipped);
  }
}
