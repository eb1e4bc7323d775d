package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.SaleTuple;
import dev.tuplesmith.topology.Timestamps;
import java.util.List;
import org.apache.storm.generated.ErrorInfo;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

class TimestampErrorsTest {
  static final class Times extends BaseWindowedBolt {
    private static final long serialVersionUID = 1;
    final Mailbox<Long> seen = new Mailbox<>();

    @Override
    public void execute(TupleWindow window) {
      window.get().forEach(tuple -> seen.put(tuple.getLongByField("time")));
    }
  }

  @Test
  void onlyATupleWithNoUsableTimeIsLeftOutAndItShowsInStormsErrors() throws Exception {
    Feed feed =
        Feed.untyped(
            new Fields("time", "cents"),
            List.of(new Values("noon", 1L), new Values(500L, null), new Values(9_000L, 1L)));
    Times times = new Times();
    times
        .withTumblingWindow(BaseWindowedBolt.Duration.seconds(1))
        .withTimestampExtractor(Timestamps.of(SaleTuple.Keys.TIME));
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("feed", feed);
    builder.setBolt("window", times).shuffleGrouping("feed");

    try (var running = EmbeddedStorm.run(builder.createTopology())) {
      assertThat(times.seen.take()).isEqualTo(500);
      assertThat(
              EmbeddedStorm.cluster()
                  .getTopologyInfoByName(running.name())
                  .get_errors()
                  .get("window"))
          .map(ErrorInfo::get_error)
          .singleElement()
          .asString()
          .contains(
              "from component 'feed', stream 'default' counts as late for the window on Sale.time");
    }
  }
}
