package dev.tuplesmith.cluster.kafka;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TestCluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each receipt has come from Kafka through a KafkaSpout, and gone back through a KafkaBolt. */
class KafkaIT {
  @RegisterExtension static final TestCluster cluster = new TestCluster();

  private static Journal received;

  @BeforeAll
  static void turnSalesIntoReceipts() throws IOException {
    Sandbox sandbox = cluster.sandbox();
    Journal messages = Journal.in(sandbox.folder(), "messages");
    messages.write("sold", "s1 WEB 2024-02-29 tea 牛乳");
    messages.write("sold", "s2 SHOP 2024-03-01");
    messages.write("refunded", "r1 SHOP 2024-03-02 tea");
    messages.write("sold-in-bulk", "b1 WEB 2024-03-03 flour salt");
    received = Journal.in(sandbox.folder(), "received");

    String broker = Broker.start(sandbox);
    sandbox.start(
        "client",
        TestCluster.java(
            sandbox, TopicCommand.class.getName(), broker, messages.file(), received.file()));
    Path jar =
        TestCluster.topologies()
            .addTuplesmith()
            .addOriginsOf(KafkaSpout.class, KafkaConsumer.class)
            .write(cluster.path("sales.jar"));
    sandbox.awaitOutput("client", TopicCommand.SENT);
    cluster.storm().submit(jar, SalesTopology.class.getName(), broker);
    cluster
        .storm()
        .await(
            SalesTopology.NAME,
            "each sale has a receipt",
            () -> receipts().size() >= messages.read().size());
  }

  @Test
  void aFunctionFeedsTheDefaultStream() {
    assertThat(receipts())
        .containsEntry(
            "s1", "default list Sale[id=s1, channel=WEB, day=2024-02-29, items=[tea, 牛乳]]")
        .containsEntry("s2", "default list Sale[id=s2, channel=SHOP, day=2024-03-01, items=[]]");
  }

  @Test
  void aFunctionFeedsANamedStream() {
    assertThat(receipts())
        .containsEntry("r1", "refunds list Sale[id=r1, channel=SHOP, day=2024-03-02, items=[tea]]");
  }

  @Test
  void aTranslatorOfOnesOwnSendsTypedFrames() {
    assertThat(receipts())
        .containsEntry(
            "b1", "default frame Sale[id=b1, channel=WEB, day=2024-03-03, items=[flour, salt]]");
  }

  /** By their key in Kafka. Delivery is at least once. */
  private static Map<String, String> receipts() {
    return received.read().stream()
        .collect(toMap(entry -> entry.text(0), entry -> entry.text(1), (first, again) -> first));
  }
}
