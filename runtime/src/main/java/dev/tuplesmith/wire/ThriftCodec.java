package dev.tuplesmith.wire;

import java.lang.reflect.Constructor;
import org.apache.thrift.TBase;
import org.apache.thrift.TDeserializer;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializer;
import org.apache.thrift.protocol.TCompactProtocol;
import org.jspecify.annotations.Nullable;

/** A length, then the struct in Thrift's compact protocol. */
final class ThriftCodec extends Codec<TBase<?, ?>> {
  private final Constructor<?> constructor;

  private ThriftCodec(Class<?> type) throws NoSuchMethodException {
    super(Kind.THRIFT, type);
    constructor = type.getConstructor();
  }

  /** Returns the supertype, so that verifying its caller does not load {@code libthrift}. */
  static Codec<?> of(Class<?> type) {
    try {
      return new ThriftCodec(type);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " has no public empty constructor", e);
    }
  }

  @Override
  public void write(WireWriter out, TBase<?, ?> value) {
    try {
      byte[] bytes = new TSerializer(new TCompactProtocol.Factory()).serialize(value);
      out.writeBytes(bytes, bytes.length);
    } catch (TException e) {
      throw new InvalidValueException("Thrift cannot write this " + this + ": " + e.getMessage());
    }
  }

  @Override
  public TBase<?, ?> read(WireReader in) {
    byte[] bytes = in.readBytes();
    try {
      TBase<?, ?> value = (TBase<?, ?>) constructor.newInstance();
      new TDeserializer(new TCompactProtocol.Factory(bytes.length, bytes.length))
          .deserialize(value, bytes);
      return value;
    } catch (TException | ReflectiveOperationException e) {
      throw in.fault("Thrift cannot read a " + this + ": " + e.getMessage());
    }
  }

  @Override
  TBase<?, ?> accept(@Nullable Object value, int depth) {
    if (value == null || value.getClass() != javaType()) {
      throw InvalidValueException.expected(this, value);
    }
    return (TBase<?, ?>) value;
  }

  @Override
  String label() {
    return javaType().getName();
  }
}
