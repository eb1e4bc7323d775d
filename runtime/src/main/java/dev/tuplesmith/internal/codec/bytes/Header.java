package dev.tuplesmith.internal.codec.bytes;

import com.esotericsoftware.kryo.Kryo;

/** The layout of a frame's first bytes: 0x00, then the fingerprint with its high byte first. */
public final class Header {
  public static final int BYTES = 1 + Integer.BYTES;

  /** That of typed values. The Kryo of a worker has it, and that of Storm's state does not. */
  public static final int KRYO_ID = 16000;

  private Header() {}

  /** The header as the low bytes of a little-endian number. */
  public static long bits(int fingerprint) {
    return (long) Integer.reverseBytes(fingerprint) << Byte.SIZE;
  }

  public static int fingerprint(byte[] bytes, int at) {
    return Integer.reverseBytes((int) LittleEndian.INT.get(bytes, at + 1));
  }

  /** Whether this Kryo sends tuples between workers, and is not that of state or of a copy. */
  public static boolean isWorkers(Kryo kryo) {
    return kryo.getRegistration(KRYO_ID) != null;
  }
}
