package dev.tuplesmith.samples.ads;

import dev.tuplesmith.jackson.DeadLetterTuple;
import dev.tuplesmith.samples.common.EndOfInputTuple;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;

/** Gathers the counts and the bad lines, and writes them at the end of the input. */
final class ReportBolt extends TypedBolt {
  private static final long serialVersionUID = 1;

  private final ResultFolder results;

  ReportBolt(ResultFolder results) {
    this.results = results;
  }

  @Override
  protected void define(BoltDefinition bolt) {
    Report report = new Report();
    bolt.onPrepare((conf, context) -> results.prepare());
    bolt.on(WindowViewsTuple.SCHEMA, report::add);
    bolt.on(BadLineTuple.SCHEMA, report::reject);
    bolt.on(DeadLetterTuple.SCHEMA, letter -> report.reject(BadLine.of(letter)));
    bolt.on(EndOfInputTuple.SCHEMA, end -> report.write(end.lines(), results));
  }
}
