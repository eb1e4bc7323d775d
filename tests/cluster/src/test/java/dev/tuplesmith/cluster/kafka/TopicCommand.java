package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.cluster.Journal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * A Kafka client inside the sandbox. Its arguments are a broker, a journal of topics and messages
 * to send, and a journal to which it then copies the topic "receipts" until it is killed.
 */
final class TopicCommand {
  static final String SENT = "All messages are sent";

  private TopicCommand() {}

  public static void main(String[] args) throws Exception {
    try (var producer = new KafkaProducer<String, String>(producerProperties(args[0]))) {
      for (Journal.Entry message : new Journal(args[1]).read()) {
        producer.send(new ProducerRecord<>(message.text(0), message.text(1))).get();
      }
    }
    System.out.println(SENT);

    Journal received = new Journal(args[2]);
    Map<String, Object> conf =
        Map.of("bootstrap.servers", args[0], "auto.offset.reset", "earliest");
    try (var consumer =
        new KafkaConsumer<>(conf, new StringDeserializer(), new StringDeserializer())) {
      consumer.assign(List.of(new TopicPartition("receipts", 0)));
      while (true) {
        consumer.poll(Duration.ofSeconds(1)).forEach(r -> received.write(r.key(), r.value()));
      }
    }
  }

  static Properties producerProperties(String broker) {
    Properties properties = new Properties();
    properties.setProperty("bootstrap.servers", broker);
    properties.setProperty("key.serializer", StringSerializer.class.getName());
    properties.setProperty("value.serializer", StringSerializer.class.getName());
    return properties;
  }
}
