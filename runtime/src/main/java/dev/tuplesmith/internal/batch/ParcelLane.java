package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Output;
import org.apache.storm.tuple.Tuple;

/** A lane to another worker. It gathers bytes until it has a full batch, or the courier comes. */
abstract class ParcelLane extends Lane {
  private static final int FIRST_BYTES = 256;
  private static final int KEPT_BYTES = 16 << 10;

  final Output bytes = new Output(FIRST_BYTES, -1);
  private final int size;
  private int count;

  ParcelLane(Post post, int task, int size) {
    super(post, task);
    this.size = size;
  }

  abstract Tuple tupleOf(Parcel parcel);

  /** To be called after each entry has been written, with the monitor held. */
  final void added() {
    if (++count >= size || bytes.position() >= post.plan.bytes()) {
      sendGathered();
    } else if (count == 1) {
      askForCourier();
    }
  }

  @Override
  final int sendGathered() {
    int gathered = count;
    if (gathered > 0) {
      Parcel parcel = new Parcel(post.transport.run(), task, gathered, bytes.toBytes());
      count = 0;
      bytes.reset();
      if (bytes.getBuffer().length > Math.max(KEPT_BYTES, 4 * parcel.bytes().length)) {
        bytes.setBuffer(new byte[FIRST_BYTES], -1);
      }
      send(tupleOf(parcel));
    }
    return gathered;
  }
}
