package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Scenario.BOLT;
import static dev.tuplesmith.storm.reality.Shape.KEY;
import static dev.tuplesmith.storm.reality.Shape.TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.topology.Timestamps;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.task.IBolt;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.apache.storm.topology.base.BaseWindowedBolt.Duration;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.utils.Utils;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

/** Starts plain, stateful and persistent windows with random settings, and feeds them. */
class WindowsAgainstStormTest {
  private static final int LONGEST = 11;

  private final Dice dice = new Dice(Dice.SEED);

  private static final class Window extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private static final long serialVersionUID = 1;

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {}
  }

  @Test
  void theCheckFindsAFaultExactlyWhereStormFails() {
    int count = Dice.count(200);
    int failing = 0;
    for (int i = 0; i < count; i++) {
      Config conf = new Config();
      StormTopology topology = randomWindow(conf);
      TopologyReport report = TopologyCheck.report(topology, conf);
      List<Throwable> failures = failuresOf(topology, conf);
      String settings = topology.get_bolts().get(BOLT).get_common().get_json_conf();

      assertThat(report.findings().isEmpty())
          .as("%s in %s%n%s%nWhat happened: %s", settings, conf, report, failures)
          .isEqualTo(failures.isEmpty());
      failing += failures.isEmpty() ? 0 : 1;
    }
    assertThat(failing).isBetween(count / 5, count * 4 / 5);
  }

  private StormTopology randomWindow(Config conf) {
    Window window = new Window();
    setLength(window);
    if (dice.chance(25)) {
      window.withTimestampField(dice.chance(85) ? TIME : KEY);
    } else if (dice.chance(30)) {
      window.withTimestampExtractor(Timestamps.of(Layouts_PlainTuple.Keys.TIME));
    }
    // Storm reads a message id only when the window fires, and the test waits for no timer.
    boolean fires =
        window.getTimestampExtractor() == null
            && window
                .getComponentConfiguration()
                .containsKey(Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT);
    if (dice.chance(20)) {
      window.withLag(duration());
    }
    if (dice.chance(10)) {
      window.withLateTupleStream("late");
    }
    if (dice.chance(70)) {
      window.withMessageIdField(
          !fires || dice.chance(70) ? TIME : dice.oneOf(List.of(KEY, "missing")));
    }
    if (dice.chance(50)) {
      window.withPersistence();
    }
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("a", new Components.Source(Layouts_PlainTuple.SCHEMA, true));
    boolean stateful = dice.chance(50);
    BoltDeclarer bolt =
        stateful ? builder.setBolt(BOLT, window) : builder.setBolt(BOLT, (IWindowedBolt) window);
    bolt.shuffleGrouping("a");
    set(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS, List.of(1, 10, 20, 120), conf, bolt);
    set(Config.TOPOLOGY_MAX_SPOUT_PENDING, List.of(1, 10, 20, 1_000), conf, bolt);
    set(Config.TOPOLOGY_STATE_CHECKPOINT_INTERVAL, List.of(100, 10_000, 60_000), conf, bolt);
    if (fires || !stateful || window.isPersistent() || window.getTimestampExtractor() != null) {
      set(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, Arrays.asList(null, 1), conf, bolt);
    }
    return builder.createTopology();
  }

  private void setLength(BaseWindowedBolt window) {
    switch (dice.below(9)) {
      case 0 -> window.withWindow(count());
      case 1 -> window.withWindow(duration());
      case 2 -> window.withWindow(count(), count());
      case 3 -> window.withWindow(count(), duration());
      case 4 -> window.withWindow(duration(), count());
      case 5 -> window.withWindow(duration(), duration());
      case 6 -> window.withTumblingWindow(count());
      case 7 -> window.withTumblingWindow(duration());
      default -> {} // It was forgotten.
    }
  }

  private Count count() {
    return Count.of(dice.oneOf(List.of(1, 10, LONGEST)));
  }

  private Duration duration() {
    return Duration.seconds(dice.oneOf(List.of(5, 10, 15, 31)));
  }

  /** Sets it for the topology, for the bolt, for both or for neither. */
  private void set(String setting, List<Integer> values, Config conf, BoltDeclarer bolt) {
    if (dice.chance(25)) {
      conf.put(setting, dice.oneOf(values));
    }
    if (dice.chance(15)) {
      bolt.addConfiguration(setting, dice.oneOf(values));
    }
  }

  private static List<Throwable> failuresOf(StormTopology topology, Config conf) {
    GeneralTopologyContext context = GeneralTopologyContext.of(topology, conf);
    List<Throwable> failures = new ArrayList<>();
    IBolt bolt = null;
    try {
      bolt =
          Workers.prepare(
              context,
              context.getComponentTasks(BOLT).get(0),
              new Outputs((stream, values) -> {}, failures::add));
      if (bolt instanceof StatefulBoltExecutor<?>) {
        bolt.execute(SystemStreams.checkpoint(context, 0, Action.INITSTATE));
      }
      List<Object> row = Layouts_PlainTuple.values(new Layouts.Plain("a", 1_000));
      int source = context.getComponentTasks("a").get(0);
      for (int i = 0; i < LONGEST; i++) {
        bolt.execute(new TupleImpl(context, row, "a", source, Utils.DEFAULT_STREAM_ID));
      }
      Map<String, Object> settings = Tasks.confOf(context, BOLT);
      if (settings.get(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS) != null) {
        for (int i = 0; i < LONGEST; i++) {
          bolt.execute(SystemStreams.tick(context, settings));
        }
      }
    } catch (RuntimeException e) {
      failures.add(e);
    }
    if (bolt != null) {
      bolt.cleanup();
    }
    return failures;
  }
}
