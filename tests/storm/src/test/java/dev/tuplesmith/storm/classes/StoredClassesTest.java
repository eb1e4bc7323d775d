package dev.tuplesmith.storm.classes;

import static dev.tuplesmith.storm.classes.Fetches.STREAM;
import static dev.tuplesmith.storm.classes.Fetches.assertWhole;
import static dev.tuplesmith.storm.classes.Fetches.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.storm.classes.Payloads.Timeout;
import dev.tuplesmith.storm.fixtures.SerializedState;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import org.apache.storm.Config;
import org.apache.storm.topology.IWindowedBolt;
import org.junit.jupiter.api.Test;

/** A user's classes in windows and in state, where a second harness stands for a restart. */
class StoredClassesTest {
  private final Config conf = SerializedState.conf();

  StoredClassesTest() {
    conf.registerSerialization(Timeout.class);
  }

  @Test
  void aWindowHoldsThem() {
    IWindowedBolt bolt = Bolts.window();
    try (BoltHarness window = start(BoltHarness.of(bolt))) {
      window.send(STREAM, numbered(1, 1_000));
      window.send(STREAM, numbered(2, 2_000));
      window.send(STREAM, numbered(3, 11_000));
      window.advanceWatermark();

      assertWhole(window.emitted(STREAM), 1, 2);
    }
  }

  @Test
  void aPersistentWindowHasThemAfterARestart() {
    HarnessBuilder bolt = BoltHarness.of(Bolts.window().withPersistence()).input(STREAM).conf(conf);
    try (BoltHarness first = bolt.start()) {
      first.send(STREAM, numbered(1, 1_000));
      first.send(STREAM, numbered(2, 2_000));
    }
    try (BoltHarness second = bolt.start()) {
      second.send(STREAM, numbered(3, 11_000));
      second.advanceWatermark();

      assertWhole(second.emitted(STREAM), 1, 2);
    }
  }

  @Test
  void keyValueStateHasThemAfterARestart() {
    try (BoltHarness first = start(BoltHarness.of(new Bolts.Previous()))) {
      first.send(STREAM, numbered(1, 1_000));
      first.send(STREAM, numbered(2, 2_000));
    }
    try (BoltHarness second = start(BoltHarness.of(new Bolts.Previous()))) {
      second.send(STREAM, numbered(2, 3_000));
      second.send(STREAM, numbered(1, 4_000));

      assertWhole(second.emitted(STREAM), 2, 1);
      assertThat(second.emitted(STREAM)).map(Fetch::time).containsExactly(2_000L, 1_000L);
    }
  }

  private BoltHarness start(HarnessBuilder bolt) {
    return bolt.input(STREAM).conf(conf).start();
  }
}
