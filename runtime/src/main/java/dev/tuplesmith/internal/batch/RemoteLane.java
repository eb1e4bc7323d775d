package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.storm.host.Backlog;
import dev.tuplesmith.wire.WireFormatException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A lane to a bolt in another worker. A value is its sender's task, the number of its stream, its
 * {@link ValueId}, and then the bytes that Storm would have written for its fields.
 */
final class RemoteLane extends ParcelLane {
  RemoteLane(Post post, int task, int size) {
    super(post, task, size);
  }

  /** Writes at the emit, as Storm does, and outside the lock. Returns whether it is full. */
  boolean add(Origin from, String stream, List<Object> values, long[] trees) {
    Post.Writer writer = post.writer();
    Output value = writer.bytes();
    value.reset();
    value.writeVarInt(from.task(), true);
    value.writeVarInt(from.numberOf(stream), true);
    ValueId.write(trees, value);
    writer.kryo().serializeInto(values, value);
    synchronized (this) {
      bytes.writeBytes(value.getBuffer(), 0, value.position());
      added();
    }
    return isFull();
  }

  @Override
  Tuple tupleOf(Parcel parcel) {
    return post.tupleOf(task, new Packed(parcel, null));
  }

  static final class Packed extends Batch {
    final Parcel parcel;
    private final @Nullable Backlog counted;

    private Packed(Parcel parcel, @Nullable Backlog counted) {
      this.parcel = parcel;
      this.counted = counted;
    }

    /** On the thread that received it, just before Storm puts it in the bolt's queue. */
    static Packed arrived(Parcel parcel) {
      Post post = Post.receiving(parcel);
      Backlog backlog = post == null ? null : post.transport.backlogOf(parcel.task());
      if (backlog != null) {
        backlog.arrive(parcel.count());
      }
      return new Packed(parcel, backlog);
    }

    @Override
    int unpack(Post post, Consumer<Tuple> receiver) {
      if (counted != null) {
        counted.remove(parcel.count());
      }
      KryoValuesDeserializer kryo = post.reader();
      Input in = new Input(parcel.bytes());
      for (int i = 0; i < parcel.count(); i++) {
        receiver.accept(read(post, kryo, in, i));
      }
      parcel.requireEnd(in);
      return parcel.count();
    }

    private Tuple read(Post post, KryoValuesDeserializer kryo, Input in, int index) {
      try {
        Origin from = post.originOf(in.readVarInt(true));
        String stream = from.streams().get(in.readVarInt(true));
        MessageId id = ValueId.read(in);
        return from.tuple(stream, kryo.deserializeFrom(in), id);
      } catch (RuntimeException e) {
        throw new WireFormatException(
            "Cannot read value %d of %s: %s".formatted(index + 1, parcel, e.getMessage()), e);
      }
    }
  }
}
