package dev.tuplesmith.internal.storm;

import org.apache.storm.spout.CheckpointSpout;

/**
 * Tells Storm's checkpoint spout when a checkpoint is due. By itself it reads the system's clock,
 * and sleeps. Pinned by {@code HarnessStateTest}.
 */
public final class CheckpointTimer {
  private static final String LAST_CHECKPOINT = "lastCheckpointTs";
  private static final long LONG_AGO = 0;

  private final CheckpointSpout spout;

  /** Takes a spout that is open. As in Storm, the first checkpoint is due at once. */
  public CheckpointTimer(CheckpointSpout spout) {
    this.spout = spout;
    Insides.write(CheckpointSpout.class, "sleepInterval", spout, 0);
  }

  public long intervalMillis() {
    return (Integer) Insides.require(CheckpointSpout.class, "checkpointInterval", spout);
  }

  public void makeDue() {
    Insides.write(CheckpointSpout.class, LAST_CHECKPOINT, spout, LONG_AGO);
  }

  /** To be called before each {@code nextTuple}, so that real time makes no checkpoint due. */
  public void hold() {
    if ((Long) Insides.require(CheckpointSpout.class, LAST_CHECKPOINT, spout) != LONG_AGO) {
      Insides.write(CheckpointSpout.class, LAST_CHECKPOINT, spout, Long.MAX_VALUE);
    }
  }
}
