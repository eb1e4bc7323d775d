package dev.tuplesmith.internal.codec.bytes;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.wire.WireFormatException;

/** What a frame starts with: the byte 0x00, then a fingerprint. */
public final class FrameHeader {
  private FrameHeader() {}

  /** Whether the input's next byte is that of a frame. It reads nothing. */
  public static boolean isNext(Input input) {
    if (isInBuffer(input)) {
      return true;
    }
    if (input.position() == input.limit() && input.end()) {
      throw new WireFormatException("The input ends before a tuple's values begin");
    }
    byte first = input.readByte();
    input.setPosition(input.position() - 1);
    return first == 0;
  }

  /** Reads a header, and returns its fingerprint. */
  public static int read(Input input) {
    if (!isInBuffer(input)) {
      return readByBytes(input);
    }
    int at = input.position();
    input.setPosition(at + Header.BYTES);
    return Header.fingerprint(input.getBuffer(), at);
  }

  private static boolean isInBuffer(Input input) {
    int at = input.position();
    return input.getClass() == Input.class
        && input.limit() - at >= Header.BYTES
        && input.getBuffer()[at] == 0;
  }

  /** A stream's buffer may be smaller than an int. */
  private static int readByBytes(Input input) {
    byte[] header;
    try {
      header = input.readBytes(Header.BYTES);
    } catch (KryoException e) {
      throw new WireFormatException("Cannot read a frame's header: the input ends early", e);
    }
    if (header[0] != 0) {
      throw new WireFormatException("Not a typed frame: its first byte is not 0x00");
    }
    return Header.fingerprint(header, 0);
  }
}
