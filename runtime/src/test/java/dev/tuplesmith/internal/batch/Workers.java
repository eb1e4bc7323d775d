package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.batch.plan.Rewrite;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.storm.host.Backlog;
import dev.tuplesmith.internal.storm.host.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ListDelegate;

/** The two ends of a lane between workers, with the bytes in between at hand. */
public final class Workers implements Transport {
  private static final long RUN = 0x7A11;

  private final List<Tuple> sent = new ArrayList<>();
  private final Kryo kryo = new Kryo();
  private final GeneralTopologyContext context;
  private final Post post;

  /** An untyped value is in Storm's own bytes, and Kryo trusts the lengths in those. */
  public static final class OnlyFrames implements IKryoDecorator {
    @Override
    @SuppressWarnings("unchecked") // Kryo's signature is raw.
    public void decorate(Kryo kryo) {
      Serializer<Object> lists = kryo.getSerializer(ListDelegate.class);
      kryo.getRegistration(ListDelegate.class)
          .setSerializer(
              new Serializer<Object>() {
                @Override
                public void write(Kryo kryo, Output output, Object values) {
                  lists.write(kryo, output, values);
                }

                @Override
                public Object read(Kryo kryo, Input input, Class<?> type) {
                  if (!FrameHeader.isNext(input)) {
                    throw new KryoException("untyped");
                  }
                  return lists.read(kryo, input, type);
                }
              });
    }
  }

  public Workers() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout());
    builder.setBolt("count", new TestGlobalCount()).shuffleGrouping("words");
    Plan plan = new Plan(10, 1, 9999, Set.of());
    context =
        GeneralTopologyContext.of(
            Rewrite.of(builder.createTopology(), plan),
            Map.of(Config.TOPOLOGY_KRYO_DECORATORS, List.of(OnlyFrames.class.getName())));
    post = new Post(plan, this);
    post.newLedger(taskOf("words"), null);
    new BatchKryo().decorate(kryo);
  }

  private int taskOf(String component) {
    return context.getComponentTasks(component).get(0);
  }

  /** The bytes of a batch that has these values twice: unanchored, and in two trees. */
  public byte[] batchOf(List<Object> values) {
    RemoteLane lane = (RemoteLane) post.laneTo(taskOf("count"));
    Origin from = post.originOf(taskOf("words"));
    lane.add(from, "default", values, ValueId.NO_TREES);
    lane.add(from, "default", values, new long[] {ValueId.ticket(1, 2), 3, 4, 0, -5, 6});
    post.sendAll();
    return bytesOf(Batch.in(sent.remove(0)));
  }

  /** The bytes of one piece of news of each kind. */
  public byte[] news() {
    Output entries = new Output(64, -1);
    for (Ledger.News news : Ledger.News.values()) {
      NewsLane.write(entries, news, 300, 7, -8);
    }
    Parcel parcel =
        new Parcel(RUN, taskOf("words"), Ledger.News.values().length, entries.toBytes());
    return bytesOf(new NewsLane.Packed(parcel));
  }

  private byte[] bytesOf(Object packed) {
    Output output = new Output(256, -1);
    kryo.writeObject(output, packed);
    return output.toBytes();
  }

  public List<Tuple> receiveBatch(byte[] bytes) {
    List<Tuple> values = new ArrayList<>();
    kryo.readObject(new Input(bytes), RemoteLane.Packed.class).unpack(post, values::add);
    return values;
  }

  public void receiveNews(byte[] bytes) {
    kryo.readObject(new Input(bytes), NewsLane.Packed.class);
  }

  @Override
  public GeneralTopologyContext context() {
    return context;
  }

  @Override
  public long run() {
    return RUN;
  }

  @Override
  public List<Integer> tasks() {
    return List.of(taskOf("words"));
  }

  @Override
  public Backlog backlogOf(int task) {
    return null;
  }

  @Override
  public boolean offer(int task, Tuple tuple) {
    return sent.add(tuple);
  }

  @Override
  public Random random() {
    return new Random(1);
  }
}
