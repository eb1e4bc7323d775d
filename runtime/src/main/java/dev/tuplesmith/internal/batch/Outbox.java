package dev.tuplesmith.internal.batch;

import static java.util.Objects.requireNonNull;

import com.codahale.metrics.Counter;
import com.codahale.metrics.Histogram;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.storm.TaskCounters;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ObjectReader;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what one task emits into batches, one for each receiving task. A value that cannot join
 * the batch for its task sends that batch first, so two tasks keep their order across all streams.
 * The caller holds its monitor.
 */
final class Outbox {
  /** Hands a tuple to Storm. */
  interface Post {
    /**
     * Takes the task only if the stream is direct.
     *
     * @param kind what the batch's values have in common, as {@link #add} was told
     * @param ids those that came with its values
     */
    void send(
        String stream,
        @Nullable Integer task,
        List<Object> values,
        @Nullable Object kind,
        List<Object> ids);
  }

  /** A batched stream. */
  static final class Route {
    private final String stream;
    private final int fields;
    private final boolean isDirect;
    private final Counter values;
    private final Histogram sizes;
    private CustomStreamGrouping @Nullable [] groupers;

    private Route(String stream, boolean isDirect, TopologyContext context) {
      this.stream = stream;
      this.isDirect = isDirect;
      fields = context.getThisOutputFields(stream).size();
      values = TaskCounters.of(context).counter("batched", stream);
      sizes = context.registerHistogram("tuplesmith-batch-size-" + stream);
    }
  }

  /** The batch that is being gathered for one task. */
  private static final class Lane {
    final int task;

    /** Null if the task is in this worker. */
    @Nullable Output bytes;

    List<List<Object>> values = new ArrayList<>();
    List<Object> ids = new ArrayList<>();
    int count;
    @Nullable Route route;
    @Nullable Object kind;
    boolean isListed;

    Lane(int task, boolean isRemote) {
      this.task = task;
      bytes = isRemote ? newBuffer() : null;
    }
  }

  private final Plan plan;
  private final Post post;
  private final int sender;
  private final Map<String, Route> routes = new HashMap<>();
  private final Map<String, List<Lane>> readers = new HashMap<>();
  private final @Nullable Lane[] lanes;
  private final Lane nowhere = new Lane(Batch.NOWHERE, false);
  private final Deque<Lane> begun = new ArrayDeque<>();
  private final KryoValuesSerializer writer;
  private final ValueHook[] hooks;

  Outbox(Plan plan, Map<String, Object> conf, TopologyContext context, Post post) {
    this.plan = plan;
    this.post = post;
    sender = context.getThisTaskId();
    writer = new KryoValuesSerializer(conf);
    hooks =
        context.getHooks().stream().filter(ValueHook.class::isInstance).toArray(ValueHook[]::new);
    plan.outputs()
        .forEach((stream, isDirect) -> routes.put(stream, new Route(stream, isDirect, context)));
    lanes = new Lane[Collections.max(context.getTaskToComponent().keySet()) + 1];
    boolean writesAll =
        plan.isSimulated()
            || ObjectReader.getBoolean(
                conf.get(Config.TOPOLOGY_TESTING_ALWAYS_TRY_SERIALIZE), false);
    Set<Integer> local = writesAll ? Set.of() : Set.copyOf(context.getThisWorkerTasks());
    context
        .getThisTargets()
        .forEach(
            (stream, bolts) ->
                readers.put(
                    stream,
                    bolts.keySet().stream()
                        .flatMap(bolt -> context.getComponentTasks(bolt).stream())
                        .map(task -> newLane(task, !local.contains(task)))
                        .toList()));
  }

  private Lane newLane(int task, boolean isRemote) {
    Lane lane = Objects.requireNonNullElseGet(lanes[task], () -> new Lane(task, isRemote));
    lanes[task] = lane;
    return lane;
  }

  private static Output newBuffer() {
    return new Output(256, -1);
  }

  /** How many tasks its batches may go to. */
  int receivers() {
    return (int)
        routes.keySet().stream().flatMap(stream -> readersOf(stream).stream()).distinct().count();
  }

  private List<Lane> readersOf(String stream) {
    return readers.getOrDefault(stream, List.of());
  }

  private @Nullable Lane laneOf(int task) {
    return task >= 0 && task < lanes.length ? lanes[task] : null;
  }

  /**
   * Null if the emit is Storm's to send, or to refuse. All that must arrive before it has then
   * gone.
   *
   * @param task that of a direct emit
   */
  @Nullable Route routeOf(String stream, @Nullable Integer task) {
    Route route = routes.get(stream);
    if (route != null
        && route.isDirect == (task != null)
        && (task == null || laneOf(task) != null)) {
      return route;
    }
    if (!begun.isEmpty()) {
      readersOf(stream).forEach(this::send);
    }
    return null;
  }

  /** The tasks that Storm would have sent the values to. */
  List<Integer> tasksFor(Route route, @Nullable Integer task, List<Object> values) {
    for (ValueHook hook : hooks) {
      hook.emitted(route.stream, values);
    }
    List<Integer> tasks = new ArrayList<>(1);
    if (task != null) {
      tasks.add(task);
      return tasks;
    }
    for (CustomStreamGrouping grouper :
        route.groupers != null ? route.groupers : askForGroupers(route)) {
      List<Integer> chosen = grouper.chooseTasks(sender, values);
      for (int i = 0; i < chosen.size(); i++) {
        tasks.add(chosen.get(i));
      }
    }
    return tasks;
  }

  /** Those that Storm made know the worker and its load, which a task's context does not. */
  private CustomStreamGrouping[] askForGroupers(Route route) {
    List<CustomStreamGrouping> found = new ArrayList<>();
    post.send(route.stream, null, Batch.askingFor(found).asValues(route.fields), null, List.of());
    route.groupers = found.toArray(CustomStreamGrouping[]::new);
    return route.groupers;
  }

  /**
   * Returns whether the batch was full, and so has gone.
   *
   * @param kind only values of an equal kind share a batch
   */
  boolean add(
      Route route, int task, List<Object> values, @Nullable Object kind, @Nullable Object id) {
    Lane lane = task == Batch.NOWHERE ? nowhere : laneOf(task);
    if (lane == null) {
      throw new IllegalArgumentException(
          "A grouping of stream '%s' chose task %d, which does not read it"
              .formatted(route.stream, task));
    }
    if (lane.count > 0 && (lane.route != route || !Objects.equals(lane.kind, kind))) {
      send(lane);
    }
    Output bytes = lane.bytes;
    if (bytes == null) {
      lane.values.add(values);
    } else {
      bytes = write(lane, bytes, values);
    }
    if (lane.count++ == 0) {
      begin(lane, route, kind);
    }
    if (id != null) {
      lane.ids.add(id);
    }
    boolean isFull =
        lane.count >= plan.size() || (bytes != null && bytes.position() >= plan.bytes());
    if (isFull) {
      send(lane);
    }
    return isFull;
  }

  /** At the emit, as Storm does, so that a later change to an object does not travel. */
  private Output write(Lane lane, Output bytes, List<Object> values) {
    int start = bytes.position();
    try {
      writer.serializeInto(values, bytes);
      return bytes;
    } catch (RuntimeException e) {
      bytes.setPosition(start);
      if (start == 0) {
        throw e;
      }
      // By itself, it may be within the limit of a frame.
      send(lane);
      return write(lane, requireNonNull(lane.bytes), values);
    }
  }

  private void begin(Lane lane, Route route, @Nullable Object kind) {
    lane.route = route;
    lane.kind = kind;
    if (!lane.isListed) {
      lane.isListed = true;
      begun.add(lane);
    }
  }

  void flush() {
    for (Lane lane = begun.poll(); lane != null; lane = begun.poll()) {
      lane.isListed = false;
      send(lane);
    }
  }

  private void send(Lane lane) {
    Route route = lane.route;
    if (route == null) {
      return;
    }
    Batch batch = take(lane);
    Object kind = lane.kind;
    List<Object> ids = List.of();
    if (!lane.ids.isEmpty()) {
      ids = lane.ids;
      lane.ids = new ArrayList<>(ids.size());
    }
    lane.route = null;
    lane.kind = null;
    lane.count = 0;
    route.values.inc(batch.count);
    route.sizes.update(batch.count);
    post.send(
        route.stream,
        route.isDirect ? Integer.valueOf(lane.task) : null,
        batch.asValues(route.fields),
        kind,
        ids);
  }

  private Batch take(Lane lane) {
    Output bytes = lane.bytes;
    if (bytes == null) {
      Batch batch = Batch.of(lane.task, lane.values);
      lane.values = new ArrayList<>(lane.count);
      return batch;
    }
    Batch batch = Batch.of(lane.task, lane.count, bytes.toBytes());
    bytes.reset();
    if (bytes.getBuffer().length / 4 > plan.bytes()) {
      lane.bytes = newBuffer();
    }
    return batch;
  }
}
