package dev.tuplesmith.testing;

import static dev.tuplesmith.testing.ScriptedBolt.DIRECT;
import static dev.tuplesmith.testing.ScriptedBolt.WORD;
import static dev.tuplesmith.testing.ScriptedBolt.WORDS;
import static dev.tuplesmith.testing.ScriptedBolt.acking;
import static dev.tuplesmith.testing.ScriptedBolt.running;
import static dev.tuplesmith.testing.ScriptedBolt.sendWord;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** What would go wrong on a cluster goes wrong in the harness. */
class ClusterFaultsTest {
  /** Kryo can write this, but not create it. */
  public static final class NoEmptyConstructor {
    final int value;

    NoEmptyConstructor(int value) {
      this.value = value;
    }
  }

  @StreamSchema
  public record Enriched(@Opaque NoEmptyConstructor geo) {}

  @StreamSchema
  public record Place(String name, int height) {}

  @Test
  void aBoltThatCannotBeSerializedDoesNotStart() {
    Object lock = new Object();

    assertThatThrownBy(acking((input, bolt) -> bolt.kept = lock)::start)
        .hasMessageContaining("non-serializable field of type java.lang.Object");
  }

  @Test
  void settingsThatAreNotJsonAreRefused() {
    assertThatThrownBy(acking((input, bolt) -> {}).conf(Map.of("wait", Duration.ZERO))::start)
        .hasMessageContainingAll("JSON", "wait");
  }

  @Test
  void anUnregisteredClassCannotBeEmitted() {
    assertRefused(
        (input, bolt) -> bolt.out.emit(new Values(new UUID(1, 2))),
        "component 'bolt', stream 'default' cannot cross workers",
        "not registered: java.util.UUID");
  }

  @Test
  void anOpaqueClassWithNoEmptyConstructorFailsWhereARecordWorks() {
    Config conf = new Config();
    conf.registerSerialization(NoEmptyConstructor.class);
    Schema<Enriched> enriched = ClusterFaultsTest_EnrichedTuple.SCHEMA;
    Schema<Place> place = ClusterFaultsTest_PlaceTuple.SCHEMA;
    try (BoltHarness harness =
        acking((input, bolt) -> {})
            .input(enriched.stream("enriched"))
            .input(place.stream("places"))
            .conf(conf)
            .start()) {
      Place peak = new Place("peak", 1);
      assertThat(place.from(harness.send(place, peak))).isEqualTo(peak);
      assertThatThrownBy(() -> harness.send(enriched, new Enriched(new NoEmptyConstructor(1))))
          .hasMessageContainingAll("cannot read back", "no-arg constructor");
    }
  }

  @Test
  void anEmitMustFitItsStream() {
    assertRefused((input, bolt) -> bolt.out.emit("word", new Values("a")), "no stream 'word'");
    assertRefused((input, bolt) -> bolt.out.emit(new Values(1, 2)), "expected 1", "found 2");
    assertRefused((input, bolt) -> bolt.out.emit("words", new Values(1)), "word", "Integer");
    assertRefused((input, bolt) -> DIRECT.emit(bolt.out, WORD), "takes emitDirect");
    assertRefused((input, bolt) -> bolt.out.emitDirect(3, new Values(1)), "so it takes emit");
    assertRefused(
        (input, bolt) -> bolt.out.emitDirect(99, DIRECT.id(), new Values("a")),
        "is not read by task 99");
  }

  @Test
  void aRefusalOnAnotherThreadReachesTheTest() {
    assertRefused(
        (input, bolt) ->
            CompletableFuture.runAsync(() -> bolt.out.emit(new Values(1, 2)))
                .exceptionally(swallowed -> null)
                .join(),
        "An emit was refused",
        "found 2");
  }

  @Test
  void anInputThatWasNeverAckedIsReportedAtTheEnd() {
    BoltHarness harness = running((input, bolt) -> {}).start();
    Tuple input = sendWord(harness);

    assertThat(harness.pending()).containsExactly(input);
    assertThatThrownBy(harness::close)
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("The input [a] from 'source', stream 'default' was never acked");
  }

  @Test
  void aLongReportIsCutShort() {
    BoltHarness harness = running((input, bolt) -> {}).start();
    IntStream.range(0, 25).forEach(i -> harness.send(new Values("w" + i)));

    assertThatThrownBy(harness::close).hasMessageEndingWith("And 15 more.");
  }

  @Test
  void aSecondAckIsReported() {
    assertRefused((input, bolt) -> bolt.out.ack(input), "was acked twice");
  }

  @Test
  void anAnchorThatWasAckedIsReported() {
    ScriptedBolt.Script ackFirst =
        (input, bolt) -> {
          bolt.out.ack(input);
          WORDS.emit(bolt.out, input, WORD);
        };
    try (BoltHarness harness = running(ackFirst).start()) {
      assertThatThrownBy(() -> sendWord(harness)).hasMessageContaining("anchor after its ack");
    }
  }

  /** Closing must then pass: a fault is reported once. */
  private static void assertRefused(ScriptedBolt.Script script, String... message) {
    try (BoltHarness harness = acking(script).start()) {
      assertThatThrownBy(() -> sendWord(harness)).hasMessageContainingAll(message);
    }
  }
}
