package dev.tuplesmith.internal.codec.thrift;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Constructor;
import org.apache.thrift.TBase;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.TException;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TMemoryInputTransport;
import org.jspecify.annotations.Nullable;

/** A length, then the struct or union in Thrift's compact protocol. */
public final class ThriftCodec extends Codec<TBase<?, ?>> {
  /** Ours are the only limits, or a reader could refuse what a sender wrote. */
  private static final TConfiguration UNLIMITED =
      new TConfiguration(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

  private final Constructor<?> constructor;

  private ThriftCodec(Class<?> type) throws NoSuchMethodException {
    super(Kind.THRIFT, type);
    constructor = type.getConstructor();
  }

  /** Returns the supertype, so that verifying its caller does not load {@code libthrift}. */
  public static Codec<?> of(Class<?> type) {
    try {
      return new ThriftCodec(type);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " has no public empty constructor", e);
    }
  }

  @Override
  public void write(WireWriter out, TBase<?, ?> value) {
    ThriftValues.requireShallow(value);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      out.filtered(this, value)
          .write(new GuardedProtocol(new TIOStreamTransport(UNLIMITED, bytes), 0));
    } catch (TException | RuntimeException e) {
      throw Misfits.failed("Thrift cannot write this " + this, e);
    }
    out.writeBytes(bytes.toByteArray(), bytes.size());
  }

  @Override
  public TBase<?, ?> read(WireReader in) {
    byte[] bytes = in.readBytes();
    try {
      TMemoryInputTransport transport = new TMemoryInputTransport(UNLIMITED, bytes);
      TBase<?, ?> value = (TBase<?, ?>) constructor.newInstance();
      value.read(new GuardedProtocol(transport, bytes.length));
      if (transport.getBytesRemainingInBuffer() > 0) {
        throw in.fault("a Thrift " + this + " ends before its bytes do");
      }
      return value;
    } catch (TException | ReflectiveOperationException e) {
      throw in.fault("Thrift cannot read a " + this + ": " + e.getMessage());
    }
  }

  @Override
  public TBase<?, ?> accept(@Nullable Object value, int depth) {
    if (value == null || value.getClass() != javaType()) {
      throw Misfits.expected(this, value);
    }
    return (TBase<?, ?>) value;
  }

  @Override
  public int hash(TBase<?, ?> value) {
    return ThriftValues.hash(value);
  }

  @Override
  public String label() {
    return javaType().getName();
  }
}
