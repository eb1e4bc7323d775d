package dev.tuplesmith.internal.storm;

/** A window's executor with timing of its own, which a harness must take over too. */
public interface OwnTiming {
  /** A handler that fails then runs again at once, and not without end. */
  void skipPauses();

  /** Returns whether it keeps event time by itself, so that Storm's timers are not in use. */
  boolean moveTo(WindowTimers.Timers timers);

  /** Returns the same. */
  boolean advanceWatermark();
}
