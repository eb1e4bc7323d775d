package dev.tuplesmith.internal.codec.value;

/** The limits that docs/reference/wire-format.md states. */
public final class Limits {
  /** How many structs may stand inside one another. */
  public static final int MAX_DEPTH = 2500;

  /** How many structs and containers may do so inside a Thrift, protobuf or JSON message. */
  public static final int MAX_MESSAGE_DEPTH = 200;

  /** From this level on, objects count against {@link #MAX_DEEP_OBJECTS}. */
  public static final int FIRST_DEEP_LEVEL = 9;

  /** Objects that share their parts double with each level, and a receiver builds every one. */
  public static final long MAX_DEEP_OBJECTS = Runtime.getRuntime().maxMemory() / 512;

  /** A frame is copied twice on its way out, so a larger share of the heap would exhaust it. */
  public static final int MAX_FRAME_BYTES =
      (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 4);

  private Limits() {}
}
