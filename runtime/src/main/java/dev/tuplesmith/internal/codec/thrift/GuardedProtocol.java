package dev.tuplesmith.internal.codec.thrift;

import dev.tuplesmith.internal.codec.value.Limits;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.protocol.TList;
import org.apache.thrift.protocol.TMap;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.protocol.TStruct;
import org.apache.thrift.transport.TTransport;

/**
 * Thrift's compact protocol for one value, with a bound on nesting and on what all its containers
 * claim together. Thrift checks each claim alone, so nested ones multiply.
 */
final class GuardedProtocol extends TCompactProtocol {
  /** Starts a string that UTF-8 cannot hold, and that follows as UTF-16. No UTF-8 has this byte. */
  private static final byte NOT_UTF_8 = (byte) 0xFF;

  private long unclaimedBytes;
  private int depth;

  GuardedProtocol(TTransport transport, int bytesToRead) {
    super(transport, bytesToRead, bytesToRead);
    unclaimedBytes = bytesToRead;
  }

  @Override
  public void writeString(String text) throws TException {
    if (text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      super.writeString(text);
      return;
    }
    ByteBuffer bytes = ByteBuffer.allocate(1 + 2 * text.length()).put(NOT_UTF_8);
    bytes.asCharBuffer().put(text);
    writeBinary(bytes.rewind());
  }

  @Override
  public String readString() throws TException {
    ByteBuffer bytes = readBinary();
    int start = bytes.position();
    return bytes.hasRemaining() && bytes.get(start) == NOT_UTF_8
        ? bytes.position(start + 1).asCharBuffer().toString()
        : new String(
            bytes.array(), bytes.arrayOffset() + start, bytes.remaining(), StandardCharsets.UTF_8);
  }

  @Override
  public TStruct readStructBegin() throws TException {
    enter(0);
    return super.readStructBegin();
  }

  /** A set begins here too. */
  @Override
  public TList readListBegin() throws TException {
    TList list = super.readListBegin();
    enter(list.size);
    return list;
  }

  @Override
  public TMap readMapBegin() throws TException {
    TMap map = super.readMapBegin();
    enter(map.size);
    return map;
  }

  @Override
  public void readStructEnd() throws TException {
    super.readStructEnd();
    depth--;
  }

  @Override
  public void readListEnd() {
    depth--;
  }

  @Override
  public void readSetEnd() {
    depth--;
  }

  @Override
  public void readMapEnd() {
    depth--;
  }

  /** Each element owns at least one byte. */
  private void enter(int elements) throws TProtocolException {
    unclaimedBytes -= elements;
    if (unclaimedBytes < 0) {
      throw new TProtocolException("its containers claim more elements than it has bytes");
    }
    if (++depth > Limits.MAX_MESSAGE_DEPTH) {
      throw new TProtocolException(
          "it is nested deeper than " + Limits.MAX_MESSAGE_DEPTH + " levels");
    }
  }
}
