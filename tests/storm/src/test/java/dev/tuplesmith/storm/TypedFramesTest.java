package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Typed and untyped components side by side, with nothing registered. */
class TypedFramesTest {
  private static final Visit VISIT = new Visit("/home", Visit.Status.REDIRECTED, 512);

  static final class DropQuery extends BaseBasicBolt {
    private static final TypedStream<Visit> VISITS = VisitTuple.SCHEMA.stream();

    @Override
    public void execute(Tuple input, BasicOutputCollector collector) {
      Visit visit = VisitTuple.from(input);
      String path = URI.create(visit.url()).getPath();
      VISITS.emit(collector, VisitTuple.builder(visit).url(path).build());
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      VisitTuple.SCHEMA.reads(declarer);
      VISITS.declare(declarer);
    }
  }

  @Test
  void anEnumReachesAnotherWorkerInATypedFrame() throws Exception {
    assertThatAFrameCrossesWorkers(Map.of());
  }

  /** {@link LostServiceFileTest} shows that this fails without the hook. */
  static void assertThatAFrameCrossesWorkers(Map<String, Object> conf) throws Exception {
    Feed feed = Feed.typed(VisitTuple.SCHEMA, List.of(VISIT));
    Sink sink = new Sink();

    try (var running = EmbeddedStorm.run(new Chain(feed).into(sink), conf)) {
      TypedValues<?> received = TypedValues.unwrap(sink.take(1).get(0).getValues());

      assertThat((Object) received).as("typed values").isNotNull();
      assertThat(received.value()).isEqualTo(VISIT);
      assertThat(feed.acked().take()).isZero();
    }
  }

  @Test
  void typedAndUntypedBoltsFeedEachOther() throws Exception {
    // Another order, a field more, an Integer for the long and a name for the enum.
    Feed untyped =
        Feed.untyped(
            new Fields("bytes", "agent", "status", "url"),
            List.of(new Values(512, "curl", "REDIRECTED", "/home?ref=mail")));
    Sink sink = new Sink();
    StormTopology topology =
        new Chain(untyped)
            .then("typed", new DropQuery())
            .then("passing", new Step(VisitTuple.FIELDS, Tuple::getValues))
            .then("untyped", new Step(VisitTuple.FIELDS, TypedFramesTest::redirectUntyped))
            .into(sink);

    try (var running = EmbeddedStorm.run(topology)) {
      assertThat(sink.take(1, VisitTuple.SCHEMA))
          .containsExactly(new Visit("/home/", Visit.Status.REDIRECTED, 513));
      assertThat(untyped.acked().take()).isZero();
    }
  }

  private static Values redirectUntyped(Tuple in) {
    Visit.Status status = (Visit.Status) in.getValueByField("status");
    return new Values(in.getString(0) + "/", status.name(), in.getLongByField("bytes") + 1);
  }
}
