package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.Page;
import dev.tuplesmith.storm.fixtures.PageTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import java.util.List;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.streams.StreamBuilder;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.trident.TridentTopology;
import org.apache.storm.trident.operation.BaseFunction;
import org.apache.storm.trident.operation.TridentCollector;
import org.apache.storm.trident.tuple.TridentTuple;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Storm's higher-level APIs, which put field values into lists of their own. */
class RepackingTest {
  private static final Page HOME = Page.sample("/home");
  private static final Page NEWS = Page.sample("/news");

  @StreamSchema
  record Outcome(Visit.Status status, long bytes) {}

  @StreamSchema
  record Joined(
      @StreamField("pages:url") String url, List<Page.Link> links, Optional<Visit.Status> status) {}

  private final Feed pages = Feed.typed(PageTuple.SCHEMA, List.of(HOME, NEWS));
  private final Config conf = new Config();

  @BeforeEach
  void registerFieldTypes() {
    FieldTypes.register(conf, PageTuple.SCHEMA, VisitTuple.SCHEMA);
  }

  static final class Fetch extends BaseFunction {
    private static final long serialVersionUID = 1;

    @Override
    public void execute(TridentTuple tuple, TridentCollector collector) {
      Page page = PageTuple.from(tuple);
      Outcome outcome = new Outcome(page.links().get(0).status(), page.url().length());
      collector.emit(RepackingTest_OutcomeTuple.values(outcome));
    }
  }

  @Test
  void tridentTuplesAreReadByName() throws Exception {
    Mailbox<List<Object>> seen = new Mailbox<>();
    TridentTopology trident = new TridentTopology();
    trident
        .newStream("pages", pages)
        .shuffle()
        .each(PageTuple.FIELDS, new Fetch(), RepackingTest_OutcomeTuple.FIELDS)
        .partitionBy(new Fields("url"))
        .peek(tuple -> seen.put(List.of(PageTuple.from(tuple), VisitTuple.from(tuple))));

    try (var running = EmbeddedStorm.run(trident.build(), conf)) {
      assertThat(seen.take(2))
          .containsExactlyInAnyOrder(
              List.of(HOME, new Visit("/home", Visit.Status.REDIRECTED, 5)),
              List.of(NEWS, new Visit("/news", Visit.Status.REDIRECTED, 5)));
    }
  }

  @Test
  void joinBoltJoinsTypedStreamsForATypedReader() throws Exception {
    Visit visit = new Visit("/home", Visit.Status.FETCHED, 512);
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("pages", pages);
    builder.setSpout("visits", Feed.typed(VisitTuple.SCHEMA, List.of(visit)));
    JoinBolt join =
        new JoinBolt("pages", "url")
            .leftJoin("visits", "url", "pages")
            .select(String.join(",", RepackingTest_JoinedTuple.FIELDS))
            .withTumblingWindow(Count.of(3));
    builder
        .setBolt("join", join)
        .fieldsGrouping("pages", new Fields("url"))
        .fieldsGrouping("visits", new Fields("url"));
    builder.setBolt("sink", sink).shuffleGrouping("join");

    try (var running = EmbeddedStorm.run(builder.createTopology(), conf)) {
      assertThat(sink.take(2, RepackingTest_JoinedTuple.SCHEMA))
          .containsExactlyInAnyOrder(
              new Joined("/home", HOME.links(), Optional.of(Visit.Status.FETCHED)),
              new Joined("/news", NEWS.links(), Optional.empty()));
    }
  }

  @Test
  void theStreamsApiCarriesWholeValuesAndTheirParts() throws Exception {
    Mailbox<Object> seen = new Mailbox<>();
    StreamBuilder builder = new StreamBuilder();
    builder
        .newStream(pages)
        .map(PageTuple::from)
        .repartition(2)
        .peek(page -> seen.put(page))
        .flatMap(Page::links)
        .repartition(1)
        .forEach(link -> seen.put(link));

    try (var running = EmbeddedStorm.run(builder.build(), conf)) {
      assertThat(seen.take(4))
          .containsExactlyInAnyOrder(HOME, NEWS, HOME.links().get(0), NEWS.links().get(0));
    }
  }
}
