package dev.tuplesmith.internal.harness;

import static java.util.Objects.requireNonNullElse;

import dev.tuplesmith.internal.batch.BoltCollector;
import dev.tuplesmith.internal.batch.Post;
import dev.tuplesmith.internal.batch.Roster;
import dev.tuplesmith.internal.batch.SpoutCollector;
import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import dev.tuplesmith.internal.storm.host.Backlog;
import dev.tuplesmith.internal.storm.host.Host;
import dev.tuplesmith.internal.storm.host.Transport;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * All that the harness knows of batching. It runs a worker's own lanes and ledgers, as if every hop
 * were between workers. A batch that is not full goes when nothing else is left to do.
 */
final class Batches implements Transport {
  private static final AtomicLong RUNS = new AtomicLong();

  private record Hop(int sender, int receiver) {}

  private final Worker worker;
  private final Roster roster;
  private final long run = RUNS.incrementAndGet();
  private final @Nullable Post post;

  /** The anchors of the values that are under way, in order, for the journal. */
  private final Map<Hop, Queue<List<Tuple>>> anchors = new HashMap<>();

  Batches(Worker worker) {
    this.worker = worker;
    StormTopology topology = worker.context.getRawTopology();
    roster = new Roster(topology, worker.context.getConf());
    post = Wrapper.planOf(topology).map(plan -> new Post(plan, this)).orElse(null);
  }

  static StormTopology unwrap(StormTopology topology) {
    return Wrapper.unwrap(topology);
  }

  /** Null if the task runs without batches. */
  @Nullable OfBolt of(BoltTask task) {
    return post != null && roster.includes(task.component) ? new OfBolt(post, task) : null;
  }

  ISpoutOutputCollector collectorOf(SpoutTask task) {
    return post != null && roster.includes(task.component)
        ? new SpoutCollector(post, new OfSpout(task), task.id, task)
        : task;
  }

  /** Returns whether any value or ack was waiting. */
  boolean sendAll() {
    return post != null && post.sendAll();
  }

  void close() {
    if (post != null) {
      post.close();
    }
  }

  @Override
  public GeneralTopologyContext context() {
    return worker.context;
  }

  @Override
  public long run() {
    return run;
  }

  @Override
  public List<Integer> tasks() {
    return worker.stormsContext.getThisWorkerTasks();
  }

  @Override
  public @Nullable Backlog backlogOf(int task) {
    return null;
  }

  @Override
  public boolean offer(int task, Tuple tuple) {
    return worker.queue.add(new Delivery(worker.link.transfer(tuple), List.of(), task));
  }

  @Override
  public Random random() {
    return worker.edgeIds;
  }

  private abstract static class OfTask implements Host {
    private final RunningTask task;

    OfTask(RunningTask task) {
      this.task = task;
    }

    @Override
    public List<Integer> route(
        String stream, @Nullable Integer direct, List<Object> values, @Nullable Object id) {
      return task.sender().route(stream, values, direct);
    }

    @Override
    public void send(int receiver, Tuple tuple) {
      task.worker.batches.offer(receiver, tuple);
    }
  }

  final class OfBolt extends OfTask implements Host.OfBolt {
    private final BoltTask task;
    private final BoltCollector batching;

    private OfBolt(Post post, BoltTask task) {
      super(task);
      this.task = task;
      batching = new BoltCollector(post, this, task.id, task);
    }

    /** Returns whether it was a batch. */
    boolean unpack(Tuple input) {
      return batching.unpack(input) > 0;
    }

    OutputCollector collector() {
      return new OutputCollector(batching) {
        @Override
        public List<Integer> emit(
            String stream, @Nullable Collection<Tuple> parents, List<Object> values) {
          List<Integer> receivers = super.emit(stream, parents, values);
          receivers.forEach(receiver -> note(receiver, parents));
          return receivers;
        }

        @Override
        public void emitDirect(
            int receiver, String stream, @Nullable Collection<Tuple> parents, List<Object> values) {
          super.emitDirect(receiver, stream, parents, values);
          note(receiver, parents);
        }
      };
    }

    private void note(int receiver, @Nullable Collection<Tuple> parents) {
      anchors
          .computeIfAbsent(new Hop(task.id, receiver), hop -> new ArrayDeque<>())
          .add(parents == null ? List.of() : List.copyOf(parents));
    }

    @Override
    public void execute(Tuple input) {
      Queue<List<Tuple>> noted = anchors.get(new Hop(input.getSourceTask(), task.id));
      List<Tuple> parents = noted == null ? null : noted.poll();
      task.receive(new Delivery(input, requireNonNullElse(parents, List.of()), task.id));
    }

    @Override
    public void tellAcker(String stream, Object... values) {
      task.sender().tellAcker(stream, values);
    }

    @Override
    public void settled(Tuple input, boolean isAcked) {
      task.tellHooks(input, isAcked);
    }
  }

  private static final class OfSpout extends OfTask implements Host.OfSpout {
    private final SpoutTask task;

    OfSpout(SpoutTask task) {
      super(task);
      this.task = task;
    }

    @Override
    public void include(Pending messages) {
      task.ledger = messages;
    }

    @Override
    public long pendingCount() {
      return task.getPendingCount();
    }

    @Override
    public long sample() {
      return 0;
    }

    @Override
    public void settle(Object messageId, String stream, long sample, boolean isAcked) {
      task.settle(messageId, isAcked ? Fate.ACKED : Fate.FAILED);
    }
  }
}
