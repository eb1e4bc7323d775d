package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.internal.batch.Ledger.News;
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

  @SuppressWarnings("EnumOrdinal") // All workers run the same jar.
  synchronized void add(News news, int slot, long root, long edges) {
    bytes.writeByte(news.ordinal());
    bytes.writeVarInt(slot, true);
    bytes.writeLong(root);
    bytes.writeLong(edges);
    added();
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
      for (int i = 0; i < parcel.count(); i++) {
        ledger.hear(KINDS[in.readByte()], in.readVarInt(true), in.readLong(), in.readLong());
      }
      parcel.requireEnd(in);
    }
  }
}
