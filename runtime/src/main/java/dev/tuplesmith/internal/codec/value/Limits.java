package dev.tuplesmith.internal.codec.value;

/** The limits that docs/wire-format.md states. */
public final class Limits {
  /** How many structs may stand inside one another. */
  public static final int MAX_DEPTH = 200;

  /** A frame is copied twice on its way out, so a larger share of the heap would exhaust it. */
  public static final int MAX_FRAME_BYTES =
      (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 4);

  private Limits() {}
}
