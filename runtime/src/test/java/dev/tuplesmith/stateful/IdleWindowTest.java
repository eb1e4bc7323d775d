package dev.tuplesmith.stateful;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedSpout;
import dev.tuplesmith.topology.TypedTopology;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A tuple that timed out in a window would be replayed, and be in that window twice. */
class IdleWindowTest {
  @StreamSchema
  record Sale(long time) {}

  @StreamSchema
  record Seen(List<Long> times) {}

  private static final Schema<Sale> SALE = IdleWindowTest_SaleTuple.SCHEMA;
  private static final Key<Sale> TIME = IdleWindowTest_SaleTuple.Keys.TIME;
  private static final Schema<Seen> SEEN = IdleWindowTest_SeenTuple.SCHEMA;
  private static final Duration MANY_TIMEOUTS = Duration.ofMinutes(4);

  enum Kind {
    BY_EVENT_TIME,
    BY_COUNT,
    BY_COUNT_AND_EVENT_TIME,
    WITH_A_LAG_BEYOND_THE_TIMEOUT,
    PERSISTENT;

    void define(WindowDefinition<Sale> bolt) {
      switch (this) {
        case BY_EVENT_TIME, WITH_A_LAG_BEYOND_THE_TIMEOUT -> bolt.tumbling(Duration.ofSeconds(10));
        case BY_COUNT, BY_COUNT_AND_EVENT_TIME, PERSISTENT -> bolt.tumbling(3);
      }
      if (this != BY_COUNT) {
        bolt.eventTime(TIME, Duration.ofSeconds(this == WITH_A_LAG_BEYOND_THE_TIMEOUT ? 60 : 5));
      }
      Outlet<Seen> out = bolt.outlet(SEEN.stream());
      bolt.onWindow(
          window -> {
            List<Long> times = new ArrayList<>();
            window.getIter().forEachRemaining(sale -> times.add(sale.time()));
            out.emit(new Seen(times));
          });
    }
  }

  private static final class InMemory extends TypedWindowedBolt<Sale> {
    private static final long serialVersionUID = 1;
    private final Kind kind;

    InMemory(Kind kind) {
      super(SALE);
      this.kind = kind;
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt) {
      kind.define(bolt);
    }
  }

  private static final class Persistent extends TypedPersistentWindowedBolt<Sale> {
    private static final long serialVersionUID = 1;

    Persistent() {
      super(SALE);
    }

    @Override
    protected void define(WindowDefinition<Sale> bolt, StateDefinition state) {
      Kind.PERSISTENT.define(bolt);
    }
  }

  private static final class Sales extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      spout.outlet(SALE.stream());
    }
  }

  private static StormTopology topology(Kind kind, Map<String, Object> conf) {
    TypedTopology app = new TypedTopology();
    var sales = app.spout("sales", new Sales(), 1).output(SALE).global();
    if (kind == Kind.PERSISTENT) {
      sales.to("window", new Persistent(), 2);
    } else {
      sales.to("window", new InMemory(kind), 2);
    }
    return app.build(conf);
  }

  private static TopologyHarness start(StormTopology topology, Map<String, Object> conf) {
    return TopologyHarness.of(topology).conf(conf).replace("sales").start();
  }

  private static void send(TopologyHarness app, long... times) {
    LongStream.of(times).forEach(time -> app.send("sales", SALE, new Sale(time)));
  }

  private static void assertWaitsForLaterValues(StormTopology topology, Config conf) {
    try (TopologyHarness app = start(topology, conf)) {
      send(app, 1000, 2000);
      app.advance(MANY_TIMEOUTS);
      assertThat(app.failed()).isEmpty();
      assertThat(app.pending()).hasSize(2);

      send(app, 3000, 900_000);
      app.advance(Duration.ofSeconds(2));
      assertThat(app.emitted("window", SEEN))
          .containsExactly(new Seen(List.of(1000L, 2000L, 3000L)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void tuplesThatWaitForLaterValuesDoNotTimeOut(Kind kind) {
    Config conf = new Config();
    assertWaitsForLaterValues(topology(kind, conf), conf);
  }

  @ParameterizedTest
  @EnumSource
  void norDoTheyInBatches(Kind kind) {
    Config conf = new Config();
    assertWaitsForLaterValues(
        Batching.of(100, Duration.ofMillis(5)).apply(topology(kind, conf), conf), conf);
  }

  @Test
  void aTaskThatHoldsItsShareOfASpoutsLimitLetsThemTimeOut() {
    Config conf = new Config();
    conf.setMaxSpoutPending(6);
    try (TopologyHarness app = start(topology(Kind.BY_EVENT_TIME, conf), conf)) {
      send(app, 1000, 2000);
      app.advance(MANY_TIMEOUTS);
      assertThat(app.failed()).isEmpty();

      send(app, 3000);
      app.advance(MANY_TIMEOUTS);
      assertThat(app.failed()).hasSize(3);
    }
  }
}
