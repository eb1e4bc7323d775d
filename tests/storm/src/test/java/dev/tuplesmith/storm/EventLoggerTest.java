package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.Page;
import dev.tuplesmith.storm.fixtures.PageTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Step;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.LocalCluster;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.SubmitOptions;
import org.apache.storm.generated.TopologyInitialStatus;
import org.apache.storm.metric.IEventLogger;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** The UI's debug button, which nests each emitted list in a tuple of Storm's own. */
class EventLoggerTest {
  private static final Page PAGE = Page.sample("/home");
  private static final Mailbox<IEventLogger.EventInfo> EVENTS = new Mailbox<>();

  public static final class Logger implements IEventLogger {
    @Override
    public void prepare(
        Map<String, Object> conf, Map<String, Object> arguments, TopologyContext context) {}

    @Override
    public void log(EventInfo event) {
      // The acker's emits are logged too, and can overtake those of other workers.
      if (!Utils.isSystemId(event.getComponent())) {
        EVENTS.put(event);
      }
    }

    @Override
    public void close() {}
  }

  @Test
  void logsTypedValuesInAnotherWorkerAndHarmsNothing() throws Exception {
    Feed feed = Feed.typed(PageTuple.SCHEMA, List.of(PAGE));
    Sink sink = new Sink();
    StormTopology topology =
        new Chain(feed)
            .then("copy", new Step(PageTuple.FIELDS, in -> PageTuple.values(PageTuple.from(in))))
            .into(sink);
    Config conf = new Config();
    conf.setNumEventLoggers(1);
    conf.put(
        Config.TOPOLOGY_EVENT_LOGGER_REGISTER, List.of(Map.of("class", Logger.class.getName())));
    LocalCluster cluster = EmbeddedStorm.cluster();
    cluster.submitTopologyWithOpts(
        "logged", conf, topology, new SubmitOptions(TopologyInitialStatus.INACTIVE));

    try (var running = new EmbeddedStorm.Running("logged")) {
      cluster.getNimbus().debug(running.name(), "", true, 100);
      cluster.activate(running.name());

      assertThat(EVENTS.take(2))
          .allSatisfy(event -> assertThat(PageTuple.SCHEMA.from(event.getValues())).isEqualTo(PAGE))
          .allSatisfy(event -> assertThat(event.toString()).contains("[/home, " + PAGE.id()))
          .extracting(IEventLogger.EventInfo::getComponent)
          .containsExactlyInAnyOrder("feed", "copy");
      assertThat(sink.take(1, PageTuple.SCHEMA)).containsExactly(PAGE);
      assertThat(feed.acked().take()).isZero();
    }
  }
}
