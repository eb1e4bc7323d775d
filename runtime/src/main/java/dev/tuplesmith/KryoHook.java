package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import dev.tuplesmith.wire.KryoIds;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.SerializationRegister;
import org.apache.storm.serialization.types.ListDelegateSerializer;
import org.apache.storm.utils.ListDelegate;

/**
 * Makes Storm's Kryo send typed values as frames. Storm finds it as a service, so having the jar on
 * the class path is the whole set-up. If shading lost the service file, name this class in {@code
 * topology.kryo.decorators}, as typed components do by themselves. Applying it twice is harmless.
 */
public final class KryoHook implements SerializationRegister, IKryoDecorator {
  /** Creates the hook, as Storm does. */
  public KryoHook() {}

  /** Whether this Kryo, made by Storm, sends typed values as frames. */
  public static boolean sendsFrames(Kryo kryo) {
    Registration tuples = kryo.getClassResolver().getRegistration(ListDelegate.class);
    return tuples != null && tuples.getSerializer() instanceof TupleValuesSerializer;
  }

  @Override
  public void register(Kryo kryo) {
    TypedValuesSerializer frames = new TypedValuesSerializer();
    // Storm's event logger nests a tuple's values in a list of its own.
    KryoIds.registerAll(kryo, TypedValues.class, frames);
    Registration tuples = kryo.getClassResolver().getRegistration(ListDelegate.class);
    // Any other serializer may encrypt, and its bytes may start as a frame does.
    if (tuples != null && tuples.getSerializer().getClass() == ListDelegateSerializer.class) {
      ListDelegateSerializer stock = (ListDelegateSerializer) tuples.getSerializer();
      tuples.setSerializer(new TupleValuesSerializer(stock, frames));
    }
  }

  @Override
  public void decorate(Kryo kryo) {
    register(kryo);
  }
}
