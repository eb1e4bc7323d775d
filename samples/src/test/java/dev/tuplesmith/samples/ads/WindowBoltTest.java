package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedSpout;
import dev.tuplesmith.topology.TypedTopology;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WindowBoltTest {
  private static final Campaign TEA = new Campaign("tea", "Tea");

  private static final class Views extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      spout.outlet(CampaignViewTuple.SCHEMA.stream());
    }
  }

  @Test
  void countsEachSpanAndAddsALateViewToItsOwn() {
    TypedTopology app = new TypedTopology();
    app.spout("views", new Views(), 1)
        .output(CampaignViewTuple.SCHEMA)
        .global()
        .to("window", new WindowBolt(), 1);

    try (TopologyHarness run = TopologyHarness.of(app.build(Map.of())).replace("views").start()) {
      view(run, 10_000);
      view(run, 19_999);
      run.advance(Duration.ofSeconds(1));
      view(run, 9_999);
      run.advance(Duration.ofSeconds(1));

      assertThat(run.emitted("window", WindowViewsTuple.SCHEMA))
          .containsExactly(views(10, 2), views(0, 1));
      assertThat(run.acked()).hasSize(3);
    }
  }

  private static void view(TopologyHarness run, long at) {
    run.send("views", CampaignViewTuple.SCHEMA, new CampaignView(TEA, Instant.ofEpochMilli(at)));
  }

  private static WindowViews views(long startSecond, long count) {
    Instant start = Instant.ofEpochSecond(startSecond);
    return new WindowViews(TEA, new Window(start, start.plusSeconds(10)), count);
  }
}
