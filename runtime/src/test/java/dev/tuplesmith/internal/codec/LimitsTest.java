package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  @StreamSchema
  record Node(List<Node> children) {}

  @StreamSchema
  record Nothing(Optional<String> other) {}

  record Cell(int row, int column) {}

  @StreamSchema
  interface Bulk {
    byte[] blob();

    String text();

    List<Cell> cells();
  }

  private static final Codec<List<Integer>> PAIR = Codecs.list(Frames.INT);

  private final Frames frames = new Frames();

  @Test
  void senderAndReceiverAgreeOnTheDepth() {
    Node deepest = new Node(List.of());
    for (int depth = 1; depth < Limits.MAX_DEPTH; depth++) {
      deepest = new Node(List.of(deepest));
    }
    Node tooDeep = new Node(List.of(deepest));

    Node received = (Node) frames.read(frames.write(LimitsTest_NodeTuple.values(deepest)));
    assertThat(LimitsTest_NodeTuple.SCHEMA.codec().equal(received, deepest)).isTrue();
    assertThatThrownBy(() -> LimitsTest_NodeTuple.values(tooDeep))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("deeper than 2500");
    assertThatThrownBy(() -> frames.read(nodesClaiming(1, Limits.MAX_DEPTH)))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("deeper than 2500");
  }

  @Test
  void depthThatIsBuiltUpFromReceivedValuesIsRefusedToo() {
    Node received = (Node) frames.read(nodesClaiming(1, Limits.MAX_DEPTH - 1));

    assertThatThrownBy(() -> frames.write(LimitsTest_NodeTuple.values(new Node(List.of(received)))))
        .isInstanceOf(InvalidValueException.class);
  }

  @Test
  void containersBetweenTheLevelsDoNotEndTheWorkerWithAnError() {
    String type = "list<".repeat(64) + "#0" + ">".repeat(64);
    Descriptor deep = Descriptor.parse("tuplesmith 1\nschema \"Deep\"\n#0 struct\n  \"a\" " + type);
    FrameReader<?> skipping = new FrameReader<>(deep, LimitsTest_NothingTuple.SCHEMA.codec());
    FutureTask<?> reading =
        new FutureTask<>(() -> frames.read(skipping, nodesClaiming(1, 200_000)));
    new Thread(null, reading, "small stack", 256 << 10).start();

    assertThatThrownBy(reading::get)
        .cause()
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("nested deeper");
  }

  @Test
  void aCyclicValueIsRefused() {
    Node cyclic = new Node(new ArrayList<>());
    cyclic.children().add(cyclic);

    assertThatThrownBy(() -> LimitsTest_NodeTuple.values(cyclic))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("cyclic");
  }

  @Test
  void nestedClaimsDoNotMultiply() {
    byte[] frame = Arrays.copyOf(nodesClaiming(1_000_000, 150), 1_100_000);

    for (Input input : List.of(new Input(frame), new Input(new ByteArrayInputStream(frame)))) {
      long allocated =
          Frames.allocatedBy(
              () ->
                  assertThatThrownBy(() -> frames.read(input)).hasMessageContaining("ends early"));
      assertThat(allocated).isLessThan(20L * frame.length);
    }
  }

  private byte[] nodesClaiming(int children, int levels) {
    return frames.forge(
        LimitsTest_NodeTuple.SCHEMA,
        out -> {
          IntStream.range(0, levels).forEach(level -> out.writeUnsigned(children));
          out.writeUnsigned(0);
        });
  }

  @Test
  void tenMegabytesCostInProportion() {
    assertProportional(10_000_000, size -> bulk(new byte[size], "", List.of()));
    assertProportional(10_000_000, size -> bulk(new byte[0], "ж".repeat(size / 2), List.of()));
  }

  @Test
  void aMillionItemsCostInProportion() {
    assertProportional(
        1_000_000, size -> bulk(new byte[0], "", Collections.nCopies(size, new Cell(1, 2))));
  }

  private static Bulk bulk(byte[] blob, String text, List<Cell> cells) {
    return LimitsTest_BulkTuple.of(blob, text, cells);
  }

  /** Buffers double, so ten times the size may take up to twenty times the heap. */
  private static void assertProportional(int size, IntFunction<Bulk> ofSize) {
    assertThat(costOfSending(ofSize.apply(size)))
        .isLessThan(20 * costOfSending(ofSize.apply(size / 10)))
        .isLessThan(64L * size);
  }

  private static long costOfSending(Bulk sent) {
    StormWire wire = new StormWire();
    List<Object> received = new ArrayList<>();
    long allocated =
        Frames.allocatedBy(
            () ->
                received.add(
                    LimitsTest_BulkTuple.SCHEMA.from(
                        wire.send(LimitsTest_BulkTuple.values(sent)))));
    assertThat(received.get(0).equals(sent)).isTrue();
    return allocated;
  }

  @Test
  void manyKeysMayShareAHashCode() {
    Set<?> set = new HashSet<>(colliding(1100));

    assertThat(frames.send(Codecs.<Set<?>>set(PAIR), set).size()).isEqualTo(1100);
    assertThat((Set<?>) frames.send(Codecs.open(Object.class), set)).hasSize(1100);
  }

  @Test
  void senderAndReceiverRefuseAFloodOfOneHashCode() {
    Comparator<List<Integer>> byFirst = Comparator.comparing(pair -> pair.get(0));
    Map<List<Integer>, Integer> flood = new TreeMap<>(byFirst);
    colliding(Collisions.MAX + 1).forEach(key -> flood.put(key, 0));
    byte[] unchecked =
        frames.forge(out -> Codecs.list(PAIR).write(out, new ArrayList<>(flood.keySet())));
    String problem = "more than 8192 elements or keys have the same hash code";

    assertThatThrownBy(() -> Codecs.set(PAIR).accept(flood.keySet(), "flood"))
        .hasMessageContaining(problem);
    assertThatThrownBy(() -> Codecs.map(PAIR, Frames.INT).accept(flood, "flood"))
        .hasMessageContaining(problem);
    assertThatThrownBy(() -> Codecs.set(PAIR).read(frames.open(unchecked)))
        .hasMessageContaining(problem);
  }

  private static List<List<Integer>> colliding(int count) {
    return IntStream.range(0, count).mapToObj(i -> List.of(i, -31 * i)).toList();
  }

  @Test
  void keysThatAHashTableCanOrderMayCollideFreely() {
    Codec<Set<Long>> longs = Codecs.set(Codecs.scalar(Long.class));
    Set<Long> flood = new HashSet<>();
    IntStream.range(0, 50_000).forEach(i -> flood.add((long) i << 32 | i));

    assertThat(longs.equal(frames.send(longs, flood), flood)).isTrue();
  }
}
