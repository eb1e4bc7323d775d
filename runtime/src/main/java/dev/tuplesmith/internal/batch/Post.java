package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.batch.Ledger.News;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.host.Backlog;
import dev.tuplesmith.internal.storm.host.Host;
import dev.tuplesmith.internal.storm.host.Transport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.jspecify.annotations.Nullable;

/** What the tasks of one worker share: a lane to each task, their ledgers, and the courier. */
public final class Post {
  private record Address(long run, int task) {}

  /** Kryo reads a parcel with no word of the worker that it reads for. */
  private static final Map<Address, Post> RECEIVERS = new ConcurrentHashMap<>();

  record Writer(KryoValuesSerializer kryo, Output bytes) {}

  final Plan plan;
  final Transport transport;
  final Courier courier;
  final boolean hasAckers;

  private final Origin[] origins;
  private final @Nullable Lane[] lanes;
  private final AtomicReferenceArray<@Nullable Ledger> ledgers;
  private final List<Integer> ackers;
  private final ThreadLocal<Writer> writers;
  private final ThreadLocal<KryoValuesDeserializer> readers;

  /** It receives until it is closed. Batches that do not fill go only at {@link #sendAll}. */
  public Post(Plan plan, Transport transport) {
    this.plan = plan;
    this.transport = transport;
    courier = new Courier(plan);
    GeneralTopologyContext context = transport.context();
    Map<String, Object> conf = context.getConf();
    ackers = context.getComponentTasks(SystemStreams.ACKER);
    hasAckers = !ackers.isEmpty();
    writers =
        ThreadLocal.withInitial(
            () -> new Writer(new KryoValuesSerializer(conf), new Output(256, -1)));
    readers = ThreadLocal.withInitial(() -> new KryoValuesDeserializer(conf));
    origins = new Origin[context.getTaskToComponent().size() + 1];
    lanes = new Lane[origins.length];
    ledgers = new AtomicReferenceArray<>(origins.length);
    Roster roster = new Roster(context.getRawTopology(), conf);
    context.getComponentIds().forEach(id -> add(context, id, roster.includes(id)));
    transport.tasks().forEach(task -> RECEIVERS.put(new Address(transport.run(), task), this));
  }

  private void add(GeneralTopologyContext context, String component, boolean takesPart) {
    List<String> streams = context.getComponentStreams(component).stream().sorted().toList();
    Map<String, Integer> numbers = new HashMap<>();
    streams.forEach(stream -> numbers.put(stream, numbers.size()));
    boolean isSpout = context.getRawTopology().get_spouts().containsKey(component);
    int size = plan.excepted().contains(component) ? 1 : plan.size();
    for (int task : context.getComponentTasks(component)) {
      origins[task] = new Origin(context, component, task, streams, numbers);
      lanes[task] = takesPart ? newLane(task, isSpout, size) : null;
    }
  }

  private @Nullable Lane newLane(int task, boolean isSpout, int size) {
    Backlog local = transport.backlogOf(task);
    if (isSpout) {
      return local == null ? new NewsLane(this, task) : null;
    }
    return local == null
        ? new RemoteLane(this, task, size)
        : new LocalLane(this, task, size, local);
  }

  /** Returns whether there was anything to send. */
  public boolean sendAll() {
    return courier.collect() > 0;
  }

  public void close() {
    courier.stop();
    RECEIVERS.values().removeIf(this::equals);
  }

  /** Null while the worker starts or stops. */
  static @Nullable Post receiving(Parcel parcel) {
    return RECEIVERS.get(new Address(parcel.run(), parcel.task()));
  }

  Origin originOf(int task) {
    return origins[task];
  }

  /** Null if the task takes only Storm's own tuples. */
  @Nullable Lane laneTo(int task) {
    return task > 0 && task < lanes.length ? lanes[task] : null;
  }

  Writer writer() {
    return writers.get();
  }

  KryoValuesDeserializer reader() {
    return readers.get();
  }

  Ledger newLedger(int task, Host.OfSpout host) {
    // If the spout's queue has no room, what is in it will wake the spout.
    Ledger ledger = new Ledger(host, () -> transport.offer(task, tupleForSpout(0L)));
    ledgers.set(task, ledger);
    return ledger;
  }

  /** A stored tuple may name any task, since it may come from another topology. */
  @Nullable Ledger ledgerOf(int task) {
    return task > 0 && task < lanes.length ? ledgers.get(task) : null;
  }

  void tell(News news, long ticket, long root, long edges) {
    int task = ValueId.taskOf(ticket);
    if (laneTo(task) instanceof NewsLane lane) {
      lane.add(news, ValueId.slotOf(ticket), root, edges);
      return;
    }
    Ledger ledger = ledgerOf(task);
    if (ledger != null) {
      ledger.hear(news, ValueId.slotOf(ticket), root, edges);
    }
  }

  Tuple tupleOf(int bolt, Batch batch) {
    return origins[bolt].tuple(SystemStreams.SYSTEM, new Values(batch), MessageId.makeUnanchored());
  }

  /** A spout hears only from ackers, so this is an ack, of a root that no message has. */
  Tuple tupleForSpout(Object latency) {
    return origins[ackers.get(0)].tuple(
        SystemStreams.ACK, new Values(0L, latency), MessageId.makeUnanchored());
  }
}
