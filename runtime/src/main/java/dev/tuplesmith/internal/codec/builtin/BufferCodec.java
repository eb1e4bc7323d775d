package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The remaining bytes of a buffer, after a mark if it is little-endian. */
public final class BufferCodec extends AdaptedCodec<ByteBuffer> {
  private static final int LITTLE_ENDIAN = 2;

  BufferCodec(Codec<byte[]> bytes) {
    super(ByteBuffer.class, BuiltIns::remaining, ByteBuffer::wrap, bytes);
  }

  @Override
  public void write(WireWriter out, ByteBuffer buffer) {
    if (buffer.order().equals(ByteOrder.LITTLE_ENDIAN)) {
      out.writeMark(LITTLE_ENDIAN);
    }
    super.write(out, buffer);
  }

  @Override
  public ByteBuffer read(WireReader in) {
    return read(in, WireReader::readBytes);
  }

  /** Takes the step that reads the bytes. */
  public ByteBuffer read(WireReader in, Function<WireReader, @Nullable Object> bytes) {
    ByteOrder order =
        in.readMark() == LITTLE_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    return fromWire(bytes.apply(in)).order(order);
  }
}
