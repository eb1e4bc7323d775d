package dev.tuplesmith.cluster.redis;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.cluster.Sandbox;
import dev.tuplesmith.cluster.Topologies;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;
import dev.tuplesmith.topology.TypedTopology;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.redis.state.RedisKeyValueStateProvider;

/** Feeds numbered visits to a release's stateful bolt, whose state is in Redis. */
public final class StateTopology {
  /** Visits come in rounds, each of which a test starts by writing a line to a journal. */
  static final int ROUND = 30;

  @StreamSchema
  public record Visit(String shop, int till) {}

  private StateTopology() {}

  /** The arguments are the topology's name and the port of Redis. */
  public static void submit(TypedStatefulBolt totals, String[] args) throws Exception {
    TypedTopology app = new TypedTopology();
    Flow<Visit> visits =
        app.spout("visits", new Visits(rounds(Path.of("")), acks(Path.of(""))), 1)
            .output(StateTopology_VisitTuple.SCHEMA);
    app.bolt("totals", totals, 1).from(visits.global());
    Config conf = Topologies.config(1);
    conf.put(Config.TOPOLOGY_STATE_PROVIDER, RedisKeyValueStateProvider.class.getName());
    conf.put(
        Config.TOPOLOGY_STATE_PROVIDER_CONFIG,
        WindowTopology.REDIS.formatted(Sandbox.HOST, args[1]));
    StormSubmitter.submitTopology(args[0], conf, app.build(conf));
  }

  static Journal rounds(Path folder) {
    return Journal.in(folder, "state-rounds");
  }

  static Journal acks(Path folder) {
    return Journal.in(folder, "state-acks");
  }

  /** Where a release writes the entries that it found when it started. */
  public static Journal restored(Path folder) {
    return Journal.in(folder, "state-restored");
  }

  private static final class Visits extends TypedSpout<Integer> {
    private final Journal rounds;
    private final Journal acks;

    Visits(Journal rounds, Journal acks) {
      this.rounds = rounds;
      this.acks = acks;
    }

    @Override
    protected void define(SpoutDefinition<Integer> spout) {
      SpoutOutlet<Visit, Integer> out = spout.outlet(StateTopology_VisitTuple.SCHEMA.stream());
      AtomicInteger next = new AtomicInteger();
      spout.onOpen((conf, context) -> next.set(acks.read().size()));
      spout.onNext(
          () -> {
            if (next.get() < ROUND * rounds.read().size()) {
              out.emit(new Visit("north", next.get() % 2), next.getAndIncrement());
            }
          });
      spout.onAck(acks::write);
    }
  }
}
