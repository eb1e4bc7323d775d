package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Page;
import dev.tuplesmith.storm.fixtures.PageTuple;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.apache.storm.Testing;
import org.apache.storm.testing.CompleteTopologyParam;
import org.apache.storm.testing.FixedTuple;
import org.apache.storm.testing.MockedSources;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Storm's own test utilities. */
class StormTestingTest {
  private static List<Object> visit(Tuple input) {
    Page page = PageTuple.from(input);
    return VisitTuple.values(new Visit(page.url(), page.links().get(0).status(), 0));
  }

  @Test
  void completeTopologyTakesAndCapturesTypedValues() throws Exception {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("pages", Feed.typed(PageTuple.SCHEMA, List.of()));
    builder.setSpout("log", Feed.typed(VisitTuple.SCHEMA, List.of()));
    builder
        .setBolt("visits", new Step(VisitTuple.FIELDS, StormTestingTest::visit))
        .shuffleGrouping("pages");
    Page page = Page.sample("/home");
    MockedSources sources =
        new MockedSources(Map.of("pages", List.of(new FixedTuple(PageTuple.values(page)))));
    sources.addMockData("log", new Values("/old", "FETCHED", 9));
    CompleteTopologyParam param = new CompleteTopologyParam();
    param.setMockedSources(sources);
    param.setTimeoutMs(90_000);
    param.setTopologyName("completed");
    var completion =
        new FutureTask<>(
            () ->
                Testing.completeTopology(EmbeddedStorm.cluster(), builder.createTopology(), param));

    // Storm's own wait would not notice that the topology has died.
    try (var running = new EmbeddedStorm.Running(param.getTopologyName())) {
      new Thread(completion).start();
      EmbeddedStorm.await(() -> "the topology to complete", completion::isDone);
    }

    Map<String, List<FixedTuple>> results = completion.get();
    List<Object> captured = Testing.readTuples(results, "visits").get(0);
    Visit visit = VisitTuple.SCHEMA.from(captured);
    assertThat(visit).isEqualTo(new Visit("/home", Visit.Status.REDIRECTED, 0));
    assertThat(Testing.readTuples(results, "visits"))
        .containsExactly(new Values("/home", Visit.Status.REDIRECTED, 0L));
    assertThat(
            Testing.multiseteq(
                Testing.readTuples(results, "pages"), List.of(PageTuple.values(page))))
        .isTrue();
    assertThat(Testing.readTuples(results, "log").stream().map(VisitTuple.SCHEMA::from))
        .containsExactly(new Visit("/old", Visit.Status.FETCHED, 9));
  }
}
