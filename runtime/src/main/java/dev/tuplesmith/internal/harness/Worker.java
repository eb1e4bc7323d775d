package dev.tuplesmith.internal.harness;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.harness.watch.Faults;
import dev.tuplesmith.internal.harness.watch.WorkerLink;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.Tasks;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.task.WorkerUserContext;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** What all the tasks of a test share. Tuples wait in one queue, so their order is fixed. */
final class Worker {
  final GeneralTopologyContext context;
  final WorkerUserContext stormsContext;
  final WorkerLink link;
  final Journal journal;
  final Batches batches;
  final Clock clock = new Clock();
  final Faults faults = new Faults();
  final Queue<Delivery> queue = new ArrayDeque<>();
  final Random edgeIds = new Random(1);
  final boolean allowChangedInputs;
  final int maxEmits;

  /** Whether one task runs, and what it sends is only noted. */
  final boolean isolated;

  /**
   * Whether that task is a bolt's. No order among tasks is then at stake, so it may use threads and
   * real time. What it throws needs no name, and stops nothing.
   */
  final boolean loneBolt;

  final boolean allowPending;

  private final StormTopology submitted;
  private final Map<String, Object> resources = new HashMap<>();
  private final Set<String> stillEmitting = new TreeSet<>();
  private int emitsSinceRest;
  private @Nullable Endless endless;
  private long lastRoot;
  private volatile @Nullable Thread driver;

  Worker(StormTopology submitted, Setup setup, ExecutorService sharedExecutor) {
    this.submitted = submitted;
    context = GeneralTopologyContext.of(submitted, throughJson(setup.conf));
    link = new WorkerLink(context);
    journal = new Journal(submitted);
    allowChangedInputs = setup.allowChangedInputs;
    isolated = setup.isolated != null;
    loneBolt = setup.isLoneBolt(submitted);
    allowPending = setup.allowPending || !loneBolt;
    maxEmits = loneBolt ? Integer.MAX_VALUE : setup.maxEmits;
    List<Integer> tasks =
        loneBolt
            ? context.getComponentTasks(setup.isolated).subList(0, 1)
            : context.getTaskToComponent().keySet().stream().sorted().toList();
    stormsContext = Tasks.workerOf(context, tasks, resources, sharedExecutor);
    batches = new Batches(this);
  }

  private static Map<String, Object> throughJson(Map<String, Object> conf) {
    if (!Utils.isValidConf(conf)) {
      throw new IllegalArgumentException("Storm takes only settings that JSON can hold: " + conf);
    }
    return Utils.fromCompressedJsonConf(Utils.toCompressedJsonConf(conf));
  }

  TopologyContext contextOf(int task, AtomicBoolean prepared) {
    return Tasks.contextOf(stormsContext, submitted, resources, task, prepared);
  }

  boolean hasAckers() {
    return !context.getComponentTasks(SystemStreams.ACKER).isEmpty();
  }

  /** Whether the topology is to run in more workers than this one. */
  boolean hasPeers() {
    return ObjectReader.getInt(context.getConf().get(Config.TOPOLOGY_WORKERS), 1) > 1;
  }

  /**
   * Ids of trees count up, so messages that time out together can fail in the order of their emits.
   */
  long newRoot() {
    return ++lastRoot;
  }

  /** Runs a call of the test. Only during it, and only on its thread, may tasks send. */
  void drive(Runnable call) {
    driver = Thread.currentThread();
    try {
      call.run();
    } finally {
      driver = null;
    }
  }

  boolean letsThisThreadSend() {
    return loneBolt || driver == Thread.currentThread();
  }

  /** Counts at the emit, since one call can emit without end, and a loop can fan out. */
  void countEmit(String component, String streamId) {
    if (++emitsSinceRest > maxEmits / 2) {
      stillEmitting.add("'%s'/'%s'".formatted(component, streamId));
    }
    if (emitsSinceRest > maxEmits) {
      endless =
          journal.endless(
              "The topology did not come to rest within %d emits. Still emitting: %s. If that is no endless loop, raise maxEmits."
                  .formatted(maxEmits, stillEmitting));
      throw endless;
    }
  }

  /** To be called when the queue is empty, which it may be because a bolt swallowed the stop. */
  void rest() {
    if (endless != null) {
      throw endless;
    }
    emitsSinceRest = 0;
    stillEmitting.clear();
  }
}
