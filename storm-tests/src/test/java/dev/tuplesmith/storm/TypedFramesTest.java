package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import java.util.List;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class TypedFramesTest {
  private static final Visit VISIT = new Visit("/home", Visit.Status.REDIRECTED, 512);

  @Test
  void anEnumReachesAnotherWorkerWithNothingRegistered() throws Exception {
    Feed feed = Feed.typed(VisitTuple.SCHEMA, List.of(VISIT));
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    builder.setBolt("sink", sink).shuffleGrouping("feed");

    try (var running = EmbeddedStorm.run(builder.createTopology())) {
      Tuple received = sink.take(1).get(0);

      assertThat(TypedValues.unwrap(received.getValues()).value()).isEqualTo(VISIT);
      assertThat(feed.acked().take()).isZero();
    }
  }
}
