package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.internal.storm.TupleValuesSerializer;
import org.apache.storm.serialization.IKryoDecorator;

/**
 * Turns off the quick path for untyped lists; name it in {@code topology.kryo.decorators}. Storm's
 * own serializer then writes and reads every untyped tuple. The bytes are the same either way, and
 * typed tuples are still sent as frames.
 */
public final class StockUntypedLists implements IKryoDecorator {
  /** Creates the decorator, as Storm does. */
  public StockUntypedLists() {}

  @Override
  public void decorate(Kryo kryo) {
    // Where shading has lost the service file, the hook may be a decorator that comes later.
    new KryoHook().register(kryo);
    TupleValuesSerializer.leaveUntypedToStorm(kryo);
  }
}
