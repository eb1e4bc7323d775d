package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.cluster.OtherWorkerGrouping;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.kafka.bolt.KafkaBolt;
import org.apache.storm.kafka.bolt.mapper.FieldNameBasedTupleToKafkaMapper;
import org.apache.storm.kafka.spout.ByTopicRecordTranslator;
import org.apache.storm.kafka.spout.Func;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.apache.storm.kafka.spout.KafkaSpoutConfig;
import org.apache.storm.topology.TopologyBuilder;

/** Sales from three topics become receipts in a fourth. Every hop goes to the other worker. */
final class SalesTopology {
  static final String NAME = "sales";

  private SalesTopology() {}

  /** The argument is the broker's address. */
  public static void main(String[] args) throws Exception {
    Config conf = Topologies.config(2);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("kafka-in", spout(args[0], conf));
    builder
        .setBolt("receipts", new Receipts(), 2)
        .customGrouping("kafka-in", new OtherWorkerGrouping())
        .customGrouping("kafka-in", "refunds", new OtherWorkerGrouping());
    builder
        .setBolt("kafka-out", bolt(args[0]), 2)
        .customGrouping("receipts", new OtherWorkerGrouping());
    StormSubmitter.submitTopology(NAME, conf, builder.createTopology());
  }

  private static KafkaSpout<String, String> spout(String broker, Config conf) {
    Func<ConsumerRecord<String, String>, List<Object>> toSale =
        record -> SaleTuple.values(Sale.parse(record.value()));
    var translator = new ByTopicRecordTranslator<>(toSale, SaleTuple.FIELDS); // default stream
    translator.forTopic("refunded", toSale, SaleTuple.FIELDS, "refunds"); // named stream
    FieldTypes.register(conf, SaleTuple.SCHEMA); // these two copy the values into a KafkaTuple
    translator.forTopic("sold-in-bulk", new SaleTranslator()); // default stream, as typed frames

    return new KafkaSpout<>(
        KafkaSpoutConfig.builder(broker, "sold", "refunded", "sold-in-bulk")
            .setProp(ConsumerConfig.GROUP_ID_CONFIG, "sales")
            .setRecordTranslator(translator)
            .build());
  }

  private static KafkaBolt<String, String> bolt(String broker) {
    return new KafkaBolt<String, String>()
        .withProducerProperties(TopicCommand.producerProperties(broker))
        .withTopicSelector("receipts")
        .withTupleToKafkaMapper(
            new FieldNameBasedTupleToKafkaMapper<>(
                ReceiptTuple.Keys.SALE_ID.name(), ReceiptTuple.Keys.TEXT.name()));
  }

  /** Says what arrived, on which stream and in which form. */
  private static final class Receipts extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Receipt> receipts = bolt.outlet(ReceiptTuple.SCHEMA.stream());
      bolt.on(
          SaleTuple.SCHEMA,
          (sale, tuple) -> {
            String form = tuple.getValues() instanceof TypedValues ? "frame" : "list";
            String text = "%s %s %s".formatted(tuple.getSourceStreamId(), form, sale);
            receipts.emit(new Receipt(sale.id(), text));
          });
    }
  }
}
