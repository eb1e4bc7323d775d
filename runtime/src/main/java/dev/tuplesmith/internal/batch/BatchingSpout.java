package dev.tuplesmith.internal.batch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ObjectReader;
import org.jspecify.annotations.Nullable;

/**
 * Asks a spout for many values in one call of {@code nextTuple}, and sends them before that call
 * ends. So nothing is held when Storm stops asking, and there is no timer.
 */
// Storm calls open first, and only once.
@SuppressWarnings({"NullAway.Init", "SynchronizeOnNonFinalField"})
public final class BatchingSpout extends Wrapper implements ISpout {
  private static final long serialVersionUID = 1;

  /**
   * After a call that blocked, so many quick ones are not held back for the next, which may too.
   */
  private static final int WARY_CALLS = 8;

  private transient ISpout spout;
  private transient SpoutOutputCollector storms;
  private transient Outbox outbox;
  private transient Messages messages;
  private transient int maxPending;
  private transient int maxCalls;

  /** Without ackers, Storm acks a batch while the outbox is sending it. */
  private transient Deque<Messages.Ids> ackedAtOnce;

  private transient boolean isSending;
  private transient @Nullable Thread gathering;
  private transient int waryCalls;
  private transient long emits;
  private transient boolean sentAFullBatch;
  private transient @Nullable Long waitingSince;

  public BatchingSpout(Plan plan, byte[] spout, @Nullable String conf) {
    super(plan, spout, conf);
  }

  public BatchingSpout(Plan plan, ISpout spout) {
    super(plan, spout);
  }

  @Override
  public void open(
      Map<String, Object> conf, TopologyContext context, SpoutOutputCollector collector) {
    spout = (ISpout) component();
    storms = collector;
    messages = new Messages();
    ackedAtOnce = new ArrayDeque<>();
    outbox = new Outbox(plan, conf, context, this::sendBatch);
    maxCalls =
        (int) Math.min(Integer.MAX_VALUE, (long) plan.size() * Math.max(1, outbox.receivers()));
    // Storm would count batches, so its own bound has been lifted for this component.
    Object bound =
        plan.maxPending() != null
            ? plan.maxPending()
            : context.getConf().get(Config.TOPOLOGY_MAX_SPOUT_PENDING);
    int given = ObjectReader.getInt(bound, 0);
    maxPending = given > 0 ? given : Integer.MAX_VALUE;
    Map<String, Object> own = new HashMap<>(conf);
    own.put(Config.TOPOLOGY_MAX_SPOUT_PENDING, bound);
    spout.open(own, context, new SpoutOutputCollector(new Collector()));
  }

  private long now() {
    return plan.isSimulated() ? 0 : System.nanoTime();
  }

  @Override
  public void nextTuple() {
    long start = now();
    if (!hasRoom(start)) {
      return;
    }
    sentAFullBatch = false;
    long last = start;
    try {
      for (int calls = 0; calls < maxCalls; calls++) {
        long before = emits;
        gathering = waryCalls == 0 ? Thread.currentThread() : null;
        spout.nextTuple();
        long end = now();
        boolean emitted = emits != before;
        waryCalls =
            end - last > plan.nanos() ? WARY_CALLS : Math.max(0, waryCalls - (emitted ? 1 : 0));
        last = end;
        if (!emitted
            || sentAFullBatch
            || end - start >= plan.nanos()
            || messages.pending() >= maxPending) {
          break;
        }
      }
    } finally {
      gathering = null;
    }
    flush();
  }

  /** Refilling each gap at once would split the batches of a busy topology ever further. */
  private boolean hasRoom(long now) {
    int room = maxPending - messages.pending();
    if (room <= 0) {
      return false;
    } else if (room < Math.min(maxCalls, maxPending / 2) && !plan.isSimulated()) {
      if (waitingSince == null) {
        waitingSince = now;
      }
      if (now - waitingSince < plan.nanos()) {
        return false;
      }
    }
    waitingSince = null;
    return true;
  }

  private void flush() {
    synchronized (outbox) {
      outbox.flush();
    }
    deliverAcks();
  }

  private void deliverAcks() {
    while (!ackedAtOnce.isEmpty()) {
      Messages.Ids batch;
      synchronized (outbox) {
        batch = ackedAtOnce.poll();
      }
      if (batch != null) {
        ack(batch);
      }
    }
  }

  private void sendBatch(
      String stream,
      @Nullable Integer task,
      List<Object> values,
      @Nullable Object kind,
      List<Object> ids) {
    isSending = true;
    try {
      send(stream, task, values, ids.isEmpty() ? null : new Messages.Ids(ids));
    } finally {
      isSending = false;
    }
  }

  private List<Integer> send(
      String stream, @Nullable Integer task, List<Object> values, @Nullable Object id) {
    if (task == null) {
      return storms.emit(stream, values, id);
    }
    storms.emitDirect(task, stream, values, id);
    return List.of(task);
  }

  @Override
  public void ack(Object id) {
    List<Object> done;
    synchronized (outbox) {
      if (!(id instanceof Messages.Ids batch)) {
        messages.count(-1);
        done = List.of(id);
      } else if (isSending) {
        ackedAtOnce.add(batch);
        return;
      } else {
        done = messages.acked(batch);
      }
    }
    tell(done, spout::ack);
  }

  @Override
  public void fail(Object id) {
    List<Object> lost;
    synchronized (outbox) {
      if (id instanceof Messages.Ids batch) {
        lost = messages.failed(batch);
      } else {
        messages.count(-1);
        lost = List.of(id);
      }
    }
    tell(lost, spout::fail);
  }

  /** What the spout emits as it is told goes in batches too. */
  private void tell(List<Object> ids, Consumer<Object> callback) {
    Thread outer = gathering;
    gathering = Thread.currentThread();
    try {
      ids.forEach(callback);
    } finally {
      gathering = outer;
    }
    if (outer == null) {
      flush();
    }
  }

  @Override
  public void activate() {
    spout.activate();
  }

  @Override
  public void deactivate() {
    spout.deactivate();
  }

  @Override
  public void close() {
    ((ISpout) component()).close();
  }

  private final class Collector implements ISpoutOutputCollector {
    @Override
    public List<Integer> emit(String stream, List<Object> values, @Nullable Object id) {
      return emit(stream, null, values, id);
    }

    @Override
    public void emitDirect(int task, String stream, List<Object> values, @Nullable Object id) {
      emit(stream, task, values, id);
    }

    private List<Integer> emit(
        String stream, @Nullable Integer task, List<Object> values, @Nullable Object id) {
      List<Integer> tasks;
      synchronized (outbox) {
        emits++;
        Outbox.Route route = outbox.routeOf(stream, task);
        if (id != null) {
          messages.count(1);
        }
        try {
          tasks = route == null ? send(stream, task, values, id) : add(route, task, values, id);
        } catch (RuntimeException neverSent) {
          messages.count(id == null ? 0 : -1);
          throw neverSent;
        }
      }
      if (gathering != Thread.currentThread()) {
        BatchingSpout.this.flush();
      }
      return tasks;
    }

    private List<Integer> add(
        Outbox.Route route, @Nullable Integer task, List<Object> values, @Nullable Object id) {
      List<Integer> tasks = outbox.tasksFor(route, task, values);
      boolean isReplay = id != null && messages.isReplay(id);
      Object entry = id == null ? null : Messages.entryFor(id, tasks.size());
      // A value that goes to no task is still a message, which Storm acks.
      for (int i = 0; i < Math.max(1, tasks.size()); i++) {
        int receiver = tasks.isEmpty() ? Batch.NOWHERE : tasks.get(i);
        Object kind = isReplay ? new Object() : (Object) (id != null);
        sentAFullBatch |= outbox.add(route, receiver, values, kind, entry);
      }
      return tasks;
    }

    @Override
    public long getPendingCount() {
      return messages.pending();
    }

    @Override
    public void flush() {
      BatchingSpout.this.flush();
      storms.flush();
    }

    @Override
    public void reportError(Throwable error) {
      storms.reportError(error);
    }
  }
}
