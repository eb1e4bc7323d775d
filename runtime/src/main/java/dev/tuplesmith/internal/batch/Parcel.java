package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.wire.WireFormatException;

/**
 * What a lane has gathered for a task of another worker.
 *
 * @param run names the running topology, since one JVM may hold several
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Parcel(long run, int task, int count, byte[] bytes) {
  void write(Output out) {
    out.writeLong(run);
    out.writeVarInt(task, true);
    out.writeVarInt(count, true);
    out.writeVarInt(bytes.length, true);
    out.writeBytes(bytes);
  }

  static Parcel read(Input in) {
    try {
      return readWhole(in);
    } catch (KryoException e) {
      throw new WireFormatException("Cannot read a batch's header: the input ends early", e);
    }
  }

  private static Parcel readWhole(Input in) {
    long run = in.readLong();
    int task = in.readVarInt(true);
    int count = in.readVarInt(true);
    int length = in.readVarInt(true);
    int left = in.limit() - in.position();
    if (count < 1 || count > length || length > left) {
      throw new WireFormatException(
          "Cannot read a batch that claims %d values in %d bytes, with %d bytes left"
              .formatted(count, length, left));
    }
    return new Parcel(run, task, count, in.readBytes(length));
  }

  void requireEnd(Input in) {
    if (in.position() < bytes.length) {
      throw new WireFormatException("A batch goes on past the last of its " + count + " values");
    }
  }

  @Override
  public String toString() {
    return "a batch of " + count;
  }
}
