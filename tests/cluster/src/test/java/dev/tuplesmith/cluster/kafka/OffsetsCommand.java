package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.cluster.Journal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/**
 * A Kafka client inside the sandbox, which sends orders and watches the topology's commits until it
 * is killed. Its arguments are a broker and the journal of each {@link OrderEvent}.
 */
final class OffsetsCommand {
  static final String READY = "The topic is there";

  private static final int BURST = 10;
  private static final long MILLIS_BETWEEN_BURSTS = 250;

  private OffsetsCommand() {}

  public static void main(String[] args) throws Exception {
    Journal events = new Journal(args[1]);
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", args[0]));
        var producer =
            new KafkaProducer<String, String>(TopicCommand.producerProperties(args[0]))) {
      NewTopic topic = new NewTopic(OrdersTopology.TOPIC, OrdersTopology.PARTITIONS, (short) 1);
      admin.createTopics(List.of(topic)).all().get();
      System.out.println(READY);
      while (true) {
        for (int partition = 0; partition < OrdersTopology.PARTITIONS; partition++) {
          var order = new ProducerRecord<>(OrdersTopology.TOPIC, partition, "key", "order");
          List<Future<RecordMetadata>> burst =
              Stream.generate(() -> producer.send(order)).limit(BURST).toList();
          events.write(OrderEvent.SENT, partition, burst.get(BURST - 1).get().offset());
        }
        admin
            .listConsumerGroupOffsets(OrdersTopology.NAME)
            .partitionsToOffsetAndMetadata()
            .get()
            .forEach((of, at) -> events.write(OrderEvent.COMMITTED, of.partition(), at.offset()));
        Thread.sleep(MILLIS_BETWEEN_BURSTS);
      }
    }
  }
}
