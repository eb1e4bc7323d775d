package mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import program.Components;
import program.Sample;
import program.Worker;

/** Today's half of a topology whose other half the release compiled. Each hop is serialized. */
@SuppressWarnings("serial")
public final class Main {
  /** Extends an old schema and holds two. An old bolt reads it as its parent. */
  @StreamSchema
  interface Report extends Word {
    List<Order> orders();

    Everything everything();
  }

  /** Reads the stream of an old schema by its field names. */
  @StreamSchema
  record Total(long count, String word) {}

  private Main() {}

  public static void main(String[] args) {
    try {
      run();
    } catch (Exception | AssertionError | LinkageError e) {
      e.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    // Storm's threads would keep the JVM running.
    Runtime.getRuntime().halt(0);
  }

  private static void run() throws Exception {
    Mailbox<String> outcomes = new Mailbox<>();
    TopologyBuilder builder = new TopologyBuilder();
    Components.addTo(builder, outcomes);
    BoltDeclarer words = builder.setBolt("words", new Inspect());
    builder
        .setBolt("sink", new Collect(outcomes))
        .customGrouping("doubled", Groupings.byKey(Main_TotalTuple.Keys.WORD))
        .shuffleGrouping("words");
    List<String> expected = new ArrayList<>();
    for (Sample<?> sample : Sample.all()) {
      String name = sample.name();
      words.shuffleGrouping("samples", name);
      expected.addAll(List.of("acked " + name, "report " + name, 2 * name.length() + " " + name));
    }
    Config conf = Worker.conf();
    conf.setMessageTimeoutSecs(120);

    EmbeddedStorm.run(Components.checked(builder), conf);

    assertThat(outcomes.take(expected.size())).containsExactlyInAnyOrderElementsOf(expected);
  }

  static final class Inspect extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Report> reports = bolt.outlet(Main_ReportTuple.SCHEMA.stream());
      for (Sample<?> sample : Sample.all()) {
        Report report =
            Main_ReportTuple.of(sample.name(), List.of(Orders.paid()), Everythings.golden());
        bolt.on(
                sample.schema(),
                in -> {
                  sample.assertIs(in);
                  reports.emit(report);
                })
            .fromStream(sample.name());
      }
    }
  }

  static final class Collect extends TypedBolt {
    private final Mailbox<String> outcomes;

    Collect(Mailbox<String> outcomes) {
      this.outcomes = outcomes;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(Main_TotalTuple.SCHEMA, in -> outcomes.put(in.count() + " " + in.word()));
      bolt.on(
          Main_ReportTuple.SCHEMA,
          in -> {
            assertThat(in.orders()).containsExactly(Orders.paid());
            assertThat(in.everything()).isEqualTo(Everythings.golden());
            outcomes.put("report " + in.word());
          });
    }
  }
}
