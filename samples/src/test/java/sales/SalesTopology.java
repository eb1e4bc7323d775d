package sales;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.jackson.ParseJson;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.TypedTopology;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.kafka.spout.KafkaSpout;
import org.apache.storm.kafka.spout.KafkaSpoutConfig;

public class SalesTopology {
  /** The number of partitions that the topic has. */
  static final int PARTITIONS = 2;

  static StormTopology build(Config conf) {
    var topic = KafkaSpoutConfig.builder("127.0.0.1:9092", "sales").setProp("group.id", "sales");
    var parser = new ParseJson<>(SaleTuple.SCHEMA, ObjectMapper::new);

    TypedTopology app = new TypedTopology();
    var kafka = app.spout("kafka", new KafkaSpout<>(topic.build()), PARTITIONS);
    var parse =
        app.bolt("parse", parser.keeping("partition", "offset"), PARTITIONS)
            .from(kafka.untypedOutput("default").byFields("partition"));
    var add = parse.output(SaleTuple.SCHEMA).byKey(SaleTuple.Keys.SHOP).to("add", new AddUp(), 2);
    var best =
        add.output(TakingsTuple.SCHEMA).byKey(TakingsTuple.Keys.SHOP).to("best", new KeepBest(), 2);
    app.bolt("report", new Report(), 1)
        .from(best.output(TakingsTuple.SCHEMA).global())
        .from(add.output(AddUp.LATE).global())
        .from(parse.output(DeadLetter.stream()).global());
    return Batching.of(100, Duration.ofMillis(5)).apply(app.build(conf), conf);
  }

  public static void main(String[] args) throws Exception {
    Config conf = new Config();
    conf.setNumWorkers(2);
    conf.put(
        Config.TOPOLOGY_STATE_PROVIDER, "org.apache.storm.redis.state.RedisKeyValueStateProvider");
    conf.put(
        Config.TOPOLOGY_STATE_PROVIDER_CONFIG,
        "{\"jedisPoolConfig\": {\"host\": \"127.0.0.1\", \"port\": 6379}}");
    StormTopology topology = build(conf);
    System.out.println("The topology passed the check.");
    if (args.length > 0) {
      StormSubmitter.submitTopology(args[0], conf, topology);
    }
  }
}
