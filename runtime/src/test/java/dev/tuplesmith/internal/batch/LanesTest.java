package dev.tuplesmith.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.batch.plan.Rewrite;
import dev.tuplesmith.internal.storm.host.Backlog;
import dev.tuplesmith.internal.storm.host.Transport;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** What a worker sends to the tasks of other workers. */
class LanesTest {
  private static final int WIDTH = 16;

  private final List<Tuple> sent = new ArrayList<>();
  private boolean hasRoom = true;
  private GeneralTopologyContext context;
  private Post post;

  private final class Wire implements Transport {
    @Override
    public GeneralTopologyContext context() {
      return context;
    }

    @Override
    public long run() {
      return 0;
    }

    @Override
    public List<Integer> tasks() {
      return List.of();
    }

    @Override
    public Backlog backlogOf(int task) {
      return null;
    }

    @Override
    public boolean offer(int task, Tuple tuple) {
      return hasRoom && sent.add(tuple);
    }

    @Override
    public Random random() {
      return new Random(1);
    }
  }

  private void start(int bytes, String... excepted) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout(), WIDTH);
    builder.setBolt("count", new TestGlobalCount(), WIDTH).shuffleGrouping("words");
    Plan plan = new Plan(10, 1, bytes, Set.of(excepted));
    context = GeneralTopologyContext.of(Rewrite.of(builder.createTopology(), plan), Map.of());
    post = new Post(plan, new Wire());
  }

  /** Returns whether the lane is full. */
  private boolean send(int sender, int receiver, Object word) {
    return ((RemoteLane) post.laneTo(context.getComponentTasks("count").get(receiver)))
        .add(
            post.originOf(context.getComponentTasks("words").get(sender)),
            "default",
            new Values(word),
            ValueId.NO_TREES);
  }

  private List<List<Object>> batches() {
    List<List<Object>> batches = new ArrayList<>();
    for (Tuple tuple : sent) {
      List<Object> words = new ArrayList<>();
      Batch.in(tuple).unpack(post, value -> words.add(value.getValue(0)));
      batches.add(words);
    }
    return batches;
  }

  @Test
  void allSendersFillOneBatchForEachReceiver() {
    start(9999);
    for (int sender = 0; sender < WIDTH; sender++) {
      for (int receiver = 0; receiver < WIDTH; receiver++) {
        send(sender, receiver, "word");
      }
    }
    assertThat(batches()).hasSize(WIDTH).allMatch(batch -> batch.size() == 10);

    sent.clear();
    post.sendAll();

    assertThat(batches()).hasSize(WIDTH).allMatch(batch -> batch.size() == WIDTH - 10);
  }

  @Test
  void aBatchIsSentOnceItHasItsBytes() {
    start(100);
    List.of("a", "b".repeat(100), "c").forEach(word -> send(0, 0, word));

    assertThat(batches()).containsExactly(List.of("a", "b".repeat(100)));
  }

  @Test
  void anExceptedBoltGetsEachValueAtOnce() {
    start(9999, "count");
    List.of("a", "b").forEach(word -> send(0, 0, word));

    assertThat(batches()).containsExactly(List.of("a"), List.of("b"));
  }

  @Test
  void batchesThatFindNoRoomStopTheirSenderAndKeepTheirOrder() {
    start(1);
    hasRoom = false;
    assertThat(send(0, 0, "a")).isTrue();
    hasRoom = true;
    send(0, 0, "b");
    post.sendAll();

    assertThat(send(0, 0, "c")).isFalse();
    assertThat(batches()).containsExactly(List.of("a"), List.of("b"), List.of("c"));
  }

  @Test
  void aValueThatCannotBeWrittenLeavesItsBatchWhole() {
    start(9999);
    send(0, 0, "a");
    assertThatThrownBy(() -> send(0, 0, new Object())).hasMessageContaining("not registered");
    send(0, 0, "b");
    post.sendAll();

    assertThat(batches()).containsExactly(List.of("a", "b"));
  }

  @Test
  void aDamagedBatchIsRefused() {
    start(9999);
    List.of("first", "second").forEach(word -> send(0, 0, word));
    post.sendAll();
    byte[] bytes = ((RemoteLane.Packed) Batch.in(sent.get(0))).parcel.bytes();

    for (int count : new int[] {1, 3}) {
      Batch damaged = RemoteLane.Packed.arrived(new Parcel(0, 1, count, bytes));
      assertThatThrownBy(() -> damaged.unpack(post, value -> {}))
          .isInstanceOf(WireFormatException.class);
    }
  }
}
