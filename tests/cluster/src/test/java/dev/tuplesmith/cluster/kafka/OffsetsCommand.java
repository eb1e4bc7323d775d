package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.cluster.Journal;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * A Kafka client inside the sandbox. Its arguments are a broker, a number of orders to send, and a
 * journal to which it then writes each offset that the topology commits, until it is killed.
 */
final class OffsetsCommand {
  private OffsetsCommand() {}

  public static void main(String[] args) throws Exception {
    try (var producer =
        new KafkaProducer<String, String>(TopicCommand.producerProperties(args[0]))) {
      for (int i = 0; i < Integer.parseInt(args[1]); i++) {
        producer.send(new ProducerRecord<>(OrdersTopology.TOPIC, "order")).get();
      }
    }
    System.out.println(TopicCommand.SENT);
    Journal committed = new Journal(args[2]);
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", args[0]))) {
      while (true) {
        admin
            .listConsumerGroupOffsets(OrdersTopology.NAME)
            .partitionsToOffsetAndMetadata()
            .get()
            .values()
            .forEach(at -> committed.write(at.offset()));
        Thread.sleep(200);
      }
    }
  }
}
