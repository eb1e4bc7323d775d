package dev.tuplesmith.samples.manual;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.jackson.FormatJson;
import dev.tuplesmith.jackson.ParseJson;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.IRichSpout;
import org.apache.storm.topology.TopologyBuilder;

/** Reads sales from Kafka, and writes them back. */
final class ParseSales {
  private ParseSales() {}

  static TopologyBuilder topology(IRichSpout kafkaSpout, IRichBolt kafkaBolt, IRichBolt alerts) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("kafka", kafkaSpout);
    builder
        .setBolt("parse", new ParseJson<>(SaleTuple.SCHEMA, ObjectMapper::new).keeping("offset"))
        .shuffleGrouping("kafka");
    builder.setBolt("alerts", alerts).shuffleGrouping("parse", DeadLetter.stream().id());

    builder
        .setBolt("format", new FormatJson<>(SaleTuple.SCHEMA, ObjectMapper::new))
        .shuffleGrouping("parse");
    builder.setBolt("out", kafkaBolt).shuffleGrouping("format");
    return builder;
  }
}
