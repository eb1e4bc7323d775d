package dev.tuplesmith.context;

import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageIdTest {
  private static final GeneralTopologyContext CONTEXT = context();

  private final Random random = new Random(2);

  private static GeneralTopologyContext context() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", spout(untyped()));
    return GeneralTopologyContext.of(builder.createTopology(), Map.of());
  }

  private static TupleImpl tuple(org.apache.storm.tuple.MessageId id) {
    return new TupleImpl(CONTEXT, new Values(), 2, "default", id);
  }

  private org.apache.storm.tuple.MessageId stormsId(int roots) {
    Map<Long, Long> edges = new HashMap<>();
    random.longs(roots).forEach(root -> edges.put(root, random.nextLong()));
    return MessageId.makeId(edges);
  }

  private static byte[] bytes(org.apache.storm.tuple.MessageId id) throws IOException {
    Output out = new Output(64, -1);
    id.serialize(out);
    return out.toBytes();
  }

  @Test
  void readsAndWritesWhatStormDoes() throws IOException {
    for (int roots = 0; roots < 200; roots++) {
      byte[] written = bytes(stormsId(roots));
      var storms = org.apache.storm.tuple.MessageId.deserialize(new Input(written));
      MessageId ours = MessageId.deserialize(new Input(new ByteArrayInputStream(written), 16));

      assertThat(ours).isEqualTo(storms).hasSameHashCodeAs(storms).hasToString(storms.toString());
      assertThat(storms).isEqualTo(ours);
      assertThat(bytes(ours)).isEqualTo(bytes(storms));
    }
  }

  @Test
  void everyRootComesToZeroOnceItsWholeTreeIsAcked() {
    Map<Long, Long> ledger = new HashMap<>();
    List<TupleImpl> tree = new ArrayList<>(List.of(tuple(MessageId.makeUnanchored())));
    for (int i = 0; i < 5; i++) {
      tree.add(tuple(stormsId(1)));
      ledger.putAll(tree.get(i + 1).getMessageId().getAnchorsToIds());
    }
    for (int i = 0; i < 200; i++) {
      List<TupleImpl> anchors =
          random.ints(random.nextInt(4), 0, tree.size()).distinct().mapToObj(tree::get).toList();
      tree.add(tuple(MessageId.childOf(anchors, random)));
    }

    for (TupleImpl acked : tree) {
      Map<Long, Long> edges = acked.getMessageId().getAnchorsToIds();
      edges.forEach(
          (root, edge) -> {
            assertThat(ledger.get(root)).as("a root with a tuple pending").isNotZero();
            ledger.put(root, ledger.get(root) ^ edge ^ acked.getAckVal());
          });
    }
    assertThat(ledger.values()).hasSize(5).containsOnly(0L);
  }

  @Test
  void refusesEveryTruncation() throws IOException {
    byte[] whole = bytes(stormsId(130));
    for (int length = 0; length < whole.length; length++) {
      Input cut = new Input(Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> MessageId.deserialize(cut))
          .isInstanceOf(WireFormatException.class)
          .hasMessageStartingWith("The message id at byte 0 is cut short");
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {Integer.MAX_VALUE, 0xFFFFFFFFL, 1L << 32, -1})
  void refusesACountThatTheBytesDoNotBearOut(long count) {
    Output out = new Output(32);
    out.writeVarLong(count, true);
    out.writeLong(1);
    out.writeLong(2);
    assertThatThrownBy(() -> MessageId.deserialize(new Input(out.toBytes())))
        .isInstanceOf(WireFormatException.class)
        .hasNoCause();
  }

  @Test
  void refusesARootThatComesTwice() {
    byte[] twoRootsOfZero = Arrays.copyOf(new byte[] {2}, 33);
    assertThatThrownBy(() -> MessageId.deserialize(new Input(twoRootsOfZero)))
        .isInstanceOf(WireFormatException.class)
        .hasMessage("The message id at byte 0 has the root 0 twice");
  }
}
