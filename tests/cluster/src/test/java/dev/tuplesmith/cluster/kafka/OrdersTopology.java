package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.topology.Batching;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.kafka.spout.FirstPollOffsetStrategy;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.apache.storm.kafka.spout.KafkaSpoutConfig;
import org.apache.storm.kafka.spout.KafkaSpoutMessageId;
import org.apache.storm.kafka.spout.KafkaTupleListener;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;

/**
 * Orders come from Kafka untyped, and are split into typed items, which are stored. All is batched.
 * Each of the two workers has a spout task, and some tasks of each bolt.
 */
final class OrdersTopology {
  static final String NAME = "orders";
  static final String TOPIC = "orders";
  static final String STORE = "store";
  static final int PARTITIONS = 2;
  static final int ITEMS_IN_AN_ORDER = 2;

  /** An order whose offset is a multiple of this fails the first time. */
  static final int FAILS_ONE_IN = 100;

  @StreamSchema
  record Item(int partition, long offset, int index) {}

  private OrdersTopology() {}

  /** The arguments are the broker's address and the journal of each {@link OrderEvent}. */
  public static void main(String[] args) throws Exception {
    Journal events = new Journal(args[1]);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("kafka", spout(args[0], events), PARTITIONS);
    builder.setBolt("split", new Split(), 4).fieldsGrouping("kafka", new Fields("offset"));
    builder
        .setBolt(STORE, new Store(events), 6)
        .fieldsGrouping("split", new Fields("offset", "index"));
    StormTopology topology = builder.createTopology();
    Config conf = Topologies.config(2);
    // What a killed worker held is replayed after this. A replay on a slow machine does no harm.
    conf.setMessageTimeoutSecs(6);
    conf.setMaxSpoutPending(1000);
    Batching batching = Batching.of(100, Duration.ofMillis(50));
    Batching.Report report = batching.report(topology, conf);
    if (!report.unbatched().isEmpty()) {
      throw new IllegalStateException(report.toString());
    }
    StormSubmitter.submitTopology(NAME, conf, batching.apply(topology, conf));
  }

  private static KafkaSpout<String, String> spout(String broker, Journal events) {
    return new KafkaSpout<>(
        KafkaSpoutConfig.builder(broker, TOPIC)
            .setProp(ConsumerConfig.GROUP_ID_CONFIG, NAME)
            .setFirstPollOffsetStrategy(FirstPollOffsetStrategy.UNCOMMITTED_EARLIEST)
            .setOffsetCommitPeriodMs(200)
            .setTupleListener(new Outcomes(events))
            .setRecordTranslator(
                record -> new Values(record.partition(), record.offset()),
                new Fields("partition", "offset"))
            .build());
  }

  /** Notes what the spout hears. */
  private static final class Outcomes implements KafkaTupleListener {
    private final Journal events;

    Outcomes(Journal events) {
      this.events = events;
    }

    @Override
    public void onAck(KafkaSpoutMessageId id) {
      events.write(OrderEvent.ACKED, id.partition(), id.offset());
    }

    @Override
    public void onRetry(KafkaSpoutMessageId id) {
      events.write(OrderEvent.FAILED, id.partition(), id.offset());
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context) {}

    @Override
    public void onEmit(List<Object> tuple, KafkaSpoutMessageId id) {}

    @Override
    public void onPartitionsReassigned(Collection<TopicPartition> partitions) {}

    @Override
    public void onMaxRetryReached(KafkaSpoutMessageId id) {}
  }

  private static final class Split extends BaseBasicBolt {
    @Override
    public void execute(Tuple order, BasicOutputCollector collector) {
      for (int index = 0; index < ITEMS_IN_AN_ORDER; index++) {
        Item item = new Item(order.getInteger(0), order.getLong(1), index);
        collector.emit(OrdersTopology_ItemTuple.values(item));
      }
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      OrdersTopology_ItemTuple.SCHEMA.stream().declare(declarer);
    }
  }

  /** Stores and acks once a second, so a worker that ends takes unprocessed items with it. */
  private static final class Store extends BaseRichBolt {
    private final Journal events;
    private final List<Tuple> unstored = new ArrayList<>();
    private final Set<Item> failed = new HashSet<>();
    private transient OutputCollector collector;

    Store(Journal events) {
      this.events = events;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      collector = out;
    }

    @Override
    public void execute(Tuple tuple) {
      if (TupleUtils.isTick(tuple)) {
        unstored.forEach(this::store);
        unstored.clear();
      } else {
        unstored.add(tuple);
      }
    }

    private void store(Tuple tuple) {
      Item item = OrdersTopology_ItemTuple.from(tuple);
      if (item.offset() % FAILS_ONE_IN == 0 && item.index() == 0 && failed.add(item)) {
        collector.fail(tuple);
      } else {
        events.write(OrderEvent.STORED, item.partition(), item.offset(), item.index());
        collector.ack(tuple);
      }
    }

    @Override
    public Map<String, Object> getComponentConfiguration() {
      return Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }
}
