package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import org.apache.storm.serialization.IKryoDecorator;
import org.jspecify.annotations.Nullable;

/** Teaches Storm's Kryo to send parcels. None is ever stored. */
public final class BatchKryo implements IKryoDecorator {
  /** Below those of {@code KryoIds}, since stored opaque values may hold the free ids above. */
  private static final int FIRST_ID = 15998;

  public BatchKryo() {}

  @Override
  public void decorate(Kryo kryo) {
    register(kryo, RemoteLane.Packed.class, new OfValues(), FIRST_ID);
    register(kryo, NewsLane.Packed.class, new OfNews(), FIRST_ID + 1);
  }

  private static <T> void register(Kryo kryo, Class<T> type, Serializer<T> serializer, int id) {
    Registration holder = kryo.getRegistration(id);
    if (holder != null && holder.getType() != type) {
      throw new IllegalStateException(
          "Batching needs the Kryo id %d, but %s has it. Give it another."
              .formatted(id, holder.getType().getName()));
    }
    kryo.register(type, serializer, id);
  }

  private static final class OfValues extends Serializer<RemoteLane.Packed> {
    @Override
    public void write(Kryo kryo, Output output, RemoteLane.Packed batch) {
      batch.parcel.write(output);
    }

    @Override
    public RemoteLane.Packed read(Kryo kryo, Input input, Class<? extends RemoteLane.Packed> type) {
      return RemoteLane.Packed.arrived(Parcel.read(input));
    }
  }

  private static final class OfNews extends Serializer<NewsLane.Packed> {
    @Override
    public void write(Kryo kryo, Output output, NewsLane.Packed news) {
      news.parcel().write(output);
    }

    /** Leaves null in the tuple, where the spout's executor would cast anything else to a Long. */
    @Override
    public NewsLane.@Nullable Packed read(
        Kryo kryo, Input input, Class<? extends NewsLane.Packed> type) {
      NewsLane.arrived(Parcel.read(input));
      return null;
    }
  }
}
