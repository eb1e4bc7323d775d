package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.TestCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.Uuid;

/** One Kafka broker, which is its own controller. */
final class Broker {
  private static final String SETTINGS =
      """
      node.id=1
      process.roles=broker,controller
      listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
      controller.listener.names=CONTROLLER
      controller.quorum.voters=1@%2$s
      log.dirs=kafka
      log.cleaner.dedupe.buffer.size=2097152
      offsets.topic.num.partitions=1
      offsets.topic.replication.factor=1
      broker.session.timeout.ms=120000
      """;

  private Broker() {}

  /** Starts it, and returns its address. */
  static String start(Sandbox sandbox) throws IOException {
    String address = Sandbox.HOST + ":" + sandbox.freePort();
    Path settings = sandbox.folder().resolve("kafka.properties");
    Files.writeString(
        settings, SETTINGS.formatted(address, Sandbox.HOST + ":" + sandbox.freePort()));
    String id = "--cluster-id=" + Uuid.randomUuid();
    sandbox.run(
        "format",
        TestCluster.java(sandbox, "kafka.tools.StorageTool", "format", id, "--config=" + settings));
    sandbox.start("kafka", TestCluster.java(sandbox, "kafka.Kafka", settings.toString()));
    sandbox.awaitOutput("kafka", "Kafka Server started");
    return address;
  }
}
