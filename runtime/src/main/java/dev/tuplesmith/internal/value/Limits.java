package dev.tuplesmith.internal.value;

/** The limits that docs/wire-format.md states. */
public final class Limits {
  /** How many structs may stand inside one another. */
  public static final int MAX_DEPTH = 200;

  public static final int MAX_FRAME_BYTES = 1 << 30;

  private Limits() {}
}
