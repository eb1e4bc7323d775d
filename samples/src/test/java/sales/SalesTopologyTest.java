package sales;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tuplesmith.jackson.DeadLetter;
import dev.tuplesmith.testing.TopologyHarness;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class SalesTopologyTest {
  private long offset;

  @Test
  void addsUpBothPartitions() {
    Config conf = new Config();
    try (TopologyHarness app =
        TopologyHarness.of(SalesTopology.build(conf)).conf(conf).replace("kafka").start()) {
      send(app, 0, sale(1, "1970-01-01T00:00:01Z"));
      send(app, 0, sale(1, "1970-01-01T00:00:01Z")); // a replay
      send(app, 0, sale(2, "1970-01-01T00:00:15Z"));
      app.advance(Duration.ofSeconds(2));
      send(app, 1, sale(3, "1970-01-01T00:00:02Z")); // behind, but not late
      send(app, 1, "not JSON");
      send(app, 1, sale(4, "1970-01-01T00:00:15Z"));
      app.advance(Duration.ofSeconds(2));
      send(app, 0, sale(5, "1970-01-01T00:00:03Z")); // late

      assertEquals(
          List.of(new Takings("north", 500, Instant.ofEpochSecond(10))),
          app.emitted("best", TakingsTuple.SCHEMA));
      assertEquals(List.of(5L), app.emitted("add", AddUp.LATE).stream().map(Sale::id).toList());
      assertEquals(1, app.emitted("parse", DeadLetter.stream()).size());
    }
  }

  private void send(TopologyHarness app, int partition, String json) {
    app.send("kafka", "default", new Values("sales", partition, offset++, null, json));
  }

  private static String sale(int id, String time) {
    return "{\"id\": %d, \"shop\": \"north\", \"cents\": 250, \"time\": \"%s\"}"
        .formatted(id, time);
  }
}
