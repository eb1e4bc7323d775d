package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.batch.Ledger.News;
import dev.tuplesmith.wire.WireFormatException;
import org.apache.storm.tuple.Tuple;

/** A lane that takes acks and fails to the ledger of a spout in another worker. */
final class NewsLane extends ParcelLane {
  private static final News[] KINDS = News.values();

  /** News is small, and has no receiver's queue to fill. */
  private static final int SIZE = 1000;

  /** Gives Kryo a class of its own for these parcels. */
  record Packed(Parcel parcel) {}

  NewsLane(Post post, int task) {
    super(post, task, SIZE);
  }

  synchronized void add(News news, int slot, long root, long edges) {
    write(bytes, news, slot, root, edges);
    added();
  }

  @SuppressWarnings("EnumOrdinal") // All workers run the same jar.
  static void write(Output out, News news, int slot, long root, long edges) {
    out.writeByte(news.ordinal());
    out.writeVarInt(slot, true);
    out.writeLong(root);
    out.writeLong(edges);
  }

  @Override
  Tuple tupleOf(Parcel parcel) {
    return post.tupleForSpout(new Packed(parcel));
  }

  /** On the thread that received it, so that nothing piles up while the spout is busy. */
  static void arrived(Parcel parcel) {
    Post post = Post.receiving(parcel);
    Ledger ledger = post == null ? null : post.ledgerOf(parcel.task());
    if (ledger != null) {
      Input in = new Input(parcel.bytes());
      try {
        for (int i = 0; i < parcel.count(); i++) {
          ledger.hear(readKind(in), in.readVarInt(true), in.readLong(), in.readLong());
        }
      } catch (KryoException e) {
        throw new WireFormatException("Cannot read the acks in " + parcel + ": it ends early", e);
      }
      parcel.requireEnd(in);
    }
  }

  private static News readKind(Input in) {
    int kind = in.readByteUnsigned();
    if (kind >= KINDS.length) {
      throw new WireFormatException(kind + " is out of range for the kind of an ack in a batch");
    }
    return KINDS[kind];
  }
}
