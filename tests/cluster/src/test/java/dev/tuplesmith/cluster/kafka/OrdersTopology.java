package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.OtherWorkerGrouping;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedTopology;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.kafka.spout.FirstPollOffsetStrategy;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.apache.storm.kafka.spout.KafkaSpoutConfig;
import org.apache.storm.kafka.spout.KafkaSpoutRetryExponentialBackoff;
import org.apache.storm.kafka.spout.KafkaSpoutRetryExponentialBackoff.TimeInterval;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Orders from Kafka, in batches, through two bolts. Every hop goes to the other worker. */
final class OrdersTopology {
  static final String NAME = "orders";
  static final String TOPIC = "orders";

  /** It fails each time, until the spout gives up on it. */
  static final long BAD = 1234;

  /** It is neither acked nor failed, until the test writes to the journal "released". */
  static final long STUCK = 2500;

  @StreamSchema
  record Order(long offset) {}

  private OrdersTopology() {}

  /** The argument is the broker's address. */
  public static void main(String[] args) throws Exception {
    Path folder = Path.of("");
    TypedTopology app = new TypedTopology();
    Flow<Order> orders =
        app.spout("kafka", spout(args[0]), 1)
            .output(OrdersTopology_OrderTuple.SCHEMA)
            .custom(new OtherWorkerGrouping())
            .to("pass", new Pass(), 2);
    app.bolt("store", new Store(Journal.in(folder, "stored"), Journal.in(folder, "released")), 2)
        .from(orders.custom(new OtherWorkerGrouping()));
    Config conf = Topologies.config(2);
    conf.setMessageTimeoutSecs(10);
    conf.setMaxSpoutPending(1000);
    StormSubmitter.submitTopology(
        NAME, conf, Batching.of(100, Duration.ofMillis(50)).apply(app.build(conf), conf));
  }

  private static KafkaSpout<String, String> spout(String broker) {
    TimeInterval soon = TimeInterval.milliSeconds(100);
    return new KafkaSpout<>(
        KafkaSpoutConfig.builder(broker, TOPIC)
            .setProp(ConsumerConfig.GROUP_ID_CONFIG, NAME)
            .setProp(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 6000)
            .setFirstPollOffsetStrategy(FirstPollOffsetStrategy.UNCOMMITTED_EARLIEST)
            .setOffsetCommitPeriodMs(200)
            .setRetry(new KafkaSpoutRetryExponentialBackoff(soon, soon, 30, soon))
            .setRecordTranslator(record -> new Values(record.offset()), new Fields("offset"))
            .build());
  }

  private static final class Pass extends Transform<Order, Order> {
    Pass() {
      super(OrdersTopology_OrderTuple.SCHEMA, OrdersTopology_OrderTuple.SCHEMA);
    }

    @Override
    protected void process(Order in, Outlet<Order> out) {
      out.emit(in);
    }
  }

  /** Notes each order with the root of its tree, which its batch shares. */
  private static final class Store extends TypedBolt {
    private final Journal stored;
    private final Journal released;

    Store(Journal stored, Journal released) {
      this.stored = stored;
      this.released = released;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.onManual(
          OrdersTopology_OrderTuple.SCHEMA,
          (order, tuple) -> {
            if (order.offset() == BAD) {
              bolt.collector().fail(tuple);
            } else if (order.offset() != STUCK || !released.read().isEmpty()) {
              stored.write(order.offset(), tuple.getMessageId().getAnchors());
              bolt.collector().ack(tuple);
            }
          });
    }
  }
}
