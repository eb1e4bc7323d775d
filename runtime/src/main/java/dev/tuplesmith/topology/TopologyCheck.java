package dev.tuplesmith.topology;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.check.AllChecks;
import dev.tuplesmith.internal.check.StreamSetting;
import dev.tuplesmith.internal.graph.GivenSchema;
import dev.tuplesmith.internal.graph.Mermaid;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.survey.files.Evidence;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.survey.Survey;
import java.util.List;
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
    waive(report(topology, conf), waived).verify();
  }

  /**
   * As {@link #verify(StormTopology, Map, Finding.Tag...)}, and judges untyped streams by what a
   * survey observed on them.
   */
  public static void verify(
      StormTopology topology, Map<String, ?> conf, Survey survey, Finding.Tag... waived) {
    waive(report(topology, conf, survey), waived).verify();
  }

  static TopologyReport waive(TopologyReport whole, Finding.Tag... waived) {
    TopologyReport report = whole;
    for (Finding.Tag tag : waived) {
      report = report.waive(tag);
    }
    return report;
  }

  /**
   * As {@code verify}, but returns the faults and warnings, with a list of what could not be
   * checked.
   */
  public static TopologyReport report(StormTopology topology, Map<String, ?> conf) {
    return report(topology, conf, List.of(), Observations.NONE);
  }

  /** The report, with untyped streams judged by what a survey observed on them. */
  public static TopologyReport report(StormTopology topology, Map<String, ?> conf, Survey survey) {
    return report(topology, conf, List.of(), Evidence.in(survey));
  }

  static TopologyReport report(
      StormTopology topology, Map<String, ?> conf, List<GivenSchema> given, Observations survey) {
    AllChecks all = AllChecks.run(unbatched(topology), conf, given, survey);
    return new TopologyReport(all.findings().found(), all.findings().unchecked(), all.coverage());
  }

  /**
   * Gives a component's stream its schema in the configuration, under {@code tuplesmith.streams}.
   * It is for a stream whose declaration you cannot edit. The check holds the stream's fields and
   * its readers to the schema, and takes on trust that the values fit.
   */
  public static void declare(Map<String, Object> conf, String component, TypedStream<?> stream) {
    StreamSetting.add(conf, StreamSetting.DECLARED, component, stream);
  }

  /** The topology as a Mermaid flowchart, with its streams, field types and groupings. */
  public static String mermaid(StormTopology topology) {
    return new Mermaid(new Wiring(unbatched(topology), Map.of())).draw();
  }

  /** Batching changes none of what is checked or drawn. */
  private static StormTopology unbatched(StormTopology topology) {
    return Wrapper.unwrap(topology);
  }
}
