package dev.tuplesmith.topology;

import dev.tuplesmith.internal.check.AllChecks;
import dev.tuplesmith.internal.check.wiring.Mermaid;
import dev.tuplesmith.internal.check.wiring.Wiring;
import java.util.Map;
import org.apache.storm.generated.StormTopology;

/**
 * Finds faults of wiring, field, type and Kryo registration before a topology is submitted. It
 * takes any topology, however it was built, and starts no cluster.
 *
 * <p>It deserializes each component and calls its {@code declareOutputFields}, so give it only a
 * topology that you would run.
 */
public final class TopologyCheck {
  private TopologyCheck() {}

  /**
   * Checks a topology with the configuration that it will be submitted with. If it passes, the
   * report is logged, with its warnings.
   *
   * @param waived the kinds of fault to let pass, and of warning to leave out
   * @throws IllegalStateException if there is a fault; the message lists them all
   */
  public static void verify(StormTopology topology, Map<String, ?> conf, Finding.Tag... waived) {
    TopologyReport report = report(topology, conf);
    for (Finding.Tag tag : waived) {
      report = report.waive(tag);
    }
    report.verify();
  }

  /**
   * As {@link #verify}, but returns the faults and warnings, with a list of what could not be
   * checked.
   */
  public static TopologyReport report(StormTopology topology, Map<String, ?> conf) {
    AllChecks all = AllChecks.run(topology, conf);
    return new TopologyReport(all.findings().found(), all.findings().unchecked(), all.coverage());
  }

  /** The topology as a Mermaid flowchart, with its streams, field types and groupings. */
  public static String mermaid(StormTopology topology) {
    return new Mermaid(new Wiring(topology, Map.of())).draw();
  }
}
