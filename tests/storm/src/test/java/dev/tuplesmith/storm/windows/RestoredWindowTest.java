package dev.tuplesmith.storm.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedPersistentWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.storm.fixtures.SerializedState;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Timestamps;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.state.KeyValueState;
import org.apache.storm.topology.base.BaseStatefulWindowedBolt;
import org.apache.storm.windowing.TupleWindow;
import org.junit.jupiter.api.Test;

/** A persistent window by event time goes on after a restart from where it was. */
class RestoredWindowTest {
  private final Config conf = SerializedState.conf();

  private static final class Typed extends TypedPersistentWindowedBolt<Event> {
    private static final long serialVersionUID = 1;

    Typed() {
      super(EventTuple.SCHEMA);
    }

    @Override
    protected void define(WindowDefinition<Event> bolt, StateDefinition state) {
      Outlet<Seen> out = bolt.outlet(SeenTuple.SCHEMA.stream());
      bolt.tumbling(java.time.Duration.ofMillis(100));
      bolt.eventTime(EventTuple.Keys.TIME);
      bolt.onWindow(window -> out.emit(new Seen(window.getEndTimestamp(), window.get())));
      bolt.onLate(bolt.outlet(EventTuple.SCHEMA.stream("late"))::emit);
    }
  }

  private static final class Plain extends BaseStatefulWindowedBolt<KeyValueState<String, Long>> {
    private static final long serialVersionUID = 1;

    Plain() {
      withTumblingWindow(Duration.of(100));
      withTimestampExtractor(Timestamps.of(EventTuple.Keys.TIME));
      withPersistence();
    }

    @Override
    public void initState(KeyValueState<String, Long> state) {}

    @Override
    public void execute(TupleWindow window) {}
  }

  private static Event at(long time) {
    return new Event(0, 0, time);
  }

  private static void send(BoltHarness bolt, long... times) {
    for (long time : times) {
      bolt.send(EventTuple.SCHEMA, at(time));
    }
    bolt.advanceWatermark();
  }

  private void goesOnAfter(HarnessBuilder first) {
    try (BoltHarness bolt = first.input(EventTuple.SCHEMA).conf(conf).start()) {
      send(bolt, 50, 150);
      bolt.checkpoint();
      assertThat(bolt.acked()).hasSize(2);
    }
    try (BoltHarness bolt =
        BoltHarness.of(new Typed()).input(EventTuple.SCHEMA).conf(conf).start()) {
      send(bolt, 100, 160, 250);

      assertThat(bolt.emitted(EventTuple.SCHEMA.stream("late"))).containsExactly(at(100));
      assertThat(bolt.emitted(SeenTuple.SCHEMA.stream()))
          .containsExactly(new Seen(200, List.of(at(150), at(160))));
    }
  }

  @Test
  void fromItsOwnState() {
    goesOnAfter(BoltHarness.of(new Typed()));
  }

  @Test
  void fromWhatStormsOwnTriggerStored() {
    goesOnAfter(BoltHarness.of(new Plain()));
  }
}
