package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.wire.WireFormatException;
import java.util.List;
import org.apache.storm.serialization.IKryoDecorator;

/**
 * Teaches Storm's Kryo to send a batch: a count, a length, then the values. None is ever stored.
 */
public final class BatchKryo implements IKryoDecorator {
  /** Below those of {@code KryoIds}, since stored opaque values may hold the free ids above. */
  private static final int FIRST_ID = 15998;

  public BatchKryo() {}

  @Override
  public void decorate(Kryo kryo) {
    register(kryo, Batch.class, new BatchSerializer(), FIRST_ID);
    register(kryo, Messages.Ids.class, new IdsSerializer(), FIRST_ID + 1);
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

  /** Only Storm's event logger sends a message's id. It gets an empty one. */
  private static final class IdsSerializer extends Serializer<Messages.Ids> {
    @Override
    public void write(Kryo kryo, Output output, Messages.Ids ids) {}

    @Override
    public Messages.Ids read(Kryo kryo, Input input, Class<? extends Messages.Ids> type) {
      return new Messages.Ids(List.of());
    }
  }

  private static final class BatchSerializer extends Serializer<Batch> {
    /**
     * Only Storm's event logger sends a batch that was not meant to leave. It gets an empty one.
     */
    @Override
    public void write(Kryo kryo, Output output, Batch batch) {
      output.writeVarInt(batch.values == null ? batch.count : 0, true);
      output.writeVarInt(batch.bytes.length, true);
      output.writeBytes(batch.bytes);
    }

    @Override
    public Batch read(Kryo kryo, Input input, Class<? extends Batch> type) {
      int count = input.readVarInt(true);
      int length = input.readVarInt(true);
      if (count < 0
          || count > length
          || length > input.limit() - input.position()
          || (count == 0 && length > 0)) {
        throw new WireFormatException(
            "Cannot read a batch that claims %d values in %d bytes, with %d bytes left"
                .formatted(count, length, input.limit() - input.position()));
      }
      return Batch.of(Batch.NOWHERE, count, input.readBytes(length));
    }
  }
}
