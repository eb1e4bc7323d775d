package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.StormWire;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The build runs this in a JVM of its own, with a heap of 64 MB. */
@Tag("small-heap")
class MutatedInputTest {
  private final Random random = new Random(6);

  @Test
  void theHeapIsSmall() {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(64 << 20);
  }

  @Test
  void framesOfEveryType() {
    mutate(FuzzTargets.FRAMES.seed(), 40_000, FuzzTargets.FRAMES::refuses);
  }

  @Test
  void framesOfClassesAndOpenValues() {
    mutate(FuzzTargets.CLASSES.seed(), 20_000, FuzzTargets.CLASSES::refuses);
  }

  @ParameterizedTest
  @EnumSource(names = {"TAGGED_FRAMES", "MARKS", "BATCHES", "ACKS"})
  void formatThreeAndBatches(FuzzTargets target) {
    mutate(target.seed(), 2_000, target::refuses);
  }

  @Test
  void descriptorsOfClasses() {
    mutate(FuzzTargets.CLASS_DESCRIPTORS.seed(), 3_000, FuzzTargets.CLASS_DESCRIPTORS::refuses);
  }

  @Test
  void framesThroughStormsDeserializer() {
    StormWire wire = new StormWire();
    mutate(
        wire.write(OrderTuple.values(Orders.paid())),
        60_000,
        frame -> {
          // After any other first byte, the bytes are for Storm's own serializer.
          Arrays.fill(frame, 0, Math.min(1, frame.length), (byte) 0);
          return FuzzTargets.refuses(() -> wire.read(frame));
        });
  }

  @Test
  void descriptors() {
    mutate(FuzzTargets.DESCRIPTORS.seed(), 5_000, FuzzTargets.DESCRIPTORS::refuses);
  }

  @Test
  void messageIds() {
    mutate(FuzzTargets.MESSAGE_IDS.seed(), 5_000, FuzzTargets.MESSAGE_IDS::refuses);
  }

  private void mutate(byte[] seed, int times, Predicate<byte[]> refuses) {
    assertThat(refuses.test(seed)).isFalse();
    int refused = 0;
    for (int i = 0; i < times; i++) {
      byte[] input = mutantOf(random.nextInt(4) == 0 ? mutantOf(seed) : seed);
      try {
        refused += refuses.test(input) ? 1 : 0;
      } catch (RuntimeException | Error e) {
        throw new AssertionError("Failed on " + HexFormat.of().formatHex(input), e);
      }
    }
    assertThat(refused).as("both outcomes occur").isStrictlyBetween(0, times);
  }

  private byte[] mutantOf(byte[] source) {
    if (source.length == 0) {
      return source;
    }
    byte[] bytes = source.clone();
    int at = random.nextInt(bytes.length);
    int run = Math.min(1 + random.nextInt(9), bytes.length - at);
    switch (random.nextInt(6)) {
      case 0 -> bytes = Arrays.copyOf(bytes, at);
      case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
      case 2 -> bytes[at] = (byte) random.nextInt();
      case 3 -> Arrays.fill(bytes, at, at + run, (byte) (random.nextBoolean() ? 0 : -1));
      case 4 -> System.arraycopy(source, at + run, bytes, at, bytes.length - at - run);
      default -> System.arraycopy(source, at, bytes, at + run, bytes.length - at - run);
    }
    return bytes;
  }
}
