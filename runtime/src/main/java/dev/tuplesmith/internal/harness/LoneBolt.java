package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.harness.watch.AckLedger;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.Windows;
import java.util.List;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.tuple.Tuple;

/** Drives a bolt that runs alone, in place of its sources, Storm's timers and checkpoint spout. */
public final class LoneBolt {
  private final Simulation simulation;
  private final BoltTask task;
  private long transaction = -1;

  /** Takes a simulation of an {@link Setup#isolate isolated} bolt, and gives the bolt its state. */
  public LoneBolt(Simulation simulation) {
    this.simulation = simulation;
    task = (BoltTask) simulation.firstTask();
    if (isStateful()) {
      simulation.runOrStop(() -> signal(Action.INITSTATE));
    }
  }

  public AckLedger ledger() {
    return task.inspector.ledger();
  }

  /** Returns the copy that the bolt got. */
  public Tuple execute(Tuple sent) {
    Tuple input = task.worker.link.transfer(sent);
    simulation.run(() -> task.receive(input));
    return input;
  }

  public void tick() {
    simulation.run(task::tick);
  }

  public void advanceWatermark() {
    if (task.windows.isEmpty()) {
      throw new IllegalStateException("Only a windowed bolt has watermarks");
    }
    simulation.run(
        () ->
            task.call(() -> "in a window", () -> task.windows.forEach(Windows::advanceWatermark)));
  }

  public boolean isStateful() {
    return task.own instanceof StatefulBoltExecutor<?>;
  }

  public void checkpoint() {
    if (!isStateful()) {
      throw new IllegalStateException("Only a stateful bolt has checkpoints");
    }
    simulation.run(this::commitOrRollBack);
  }

  private void commitOrRollBack() {
    transaction++;
    try {
      signal(Action.PREPARE);
      signal(Action.COMMIT);
    } catch (IllegalStateException failed) {
      signal(Action.ROLLBACK);
      throw failed;
    }
  }

  private void signal(Action action) {
    int errorsBefore = simulation.journal().errors(task.component).size();
    task.receive(SystemStreams.checkpoint(task.worker.context, transaction, action));
    // Storm's wrapper turns what the bolt throws here into a reported error.
    List<Throwable> errors = simulation.journal().errors(task.component);
    if (errors.size() > errorsBefore) {
      throw new IllegalStateException(
          "The bolt failed in the checkpoint step " + action, errors.get(errorsBefore));
    }
  }
}
