package dev.tuplesmith.internal.batch;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.jspecify.annotations.Nullable;

/** Shows a bolt the values of each batch as tuples of their own, and batches what it emits. */
// Storm calls prepare first, and only once.
@SuppressWarnings({"NullAway.Init", "SynchronizeOnNonFinalField"})
public final class BatchingBolt extends Wrapper implements IBolt {
  private static final long serialVersionUID = 1;

  private transient IBolt bolt;
  private transient OutputCollector storms;
  private transient Outbox outbox;
  private transient KryoValuesDeserializer reader;

  /** The thread that is in execute, whose emits wait until that ends. Only it writes this. */
  private transient @Nullable Thread executing;

  public BatchingBolt(Plan plan, byte[] bolt, @Nullable String conf) {
    super(plan, bolt, conf);
  }

  public BatchingBolt(Plan plan, IBolt bolt) {
    super(plan, bolt);
  }

  /** A batch that has arrived, and how many of its values are still to be acked. */
  private static final class Arrival {
    final Tuple tuple;
    int unacked;
    boolean hasFailed;

    Arrival(Tuple tuple, int count) {
      this.tuple = tuple;
      unacked = count;
    }
  }

  /** Leads from a value's tuple to its batch, so that the tuple can be of Storm's very class. */
  private static final class ValueId extends MessageId {
    final Arrival batch;
    final int index;
    boolean isAcked;

    ValueId(Arrival batch, int index) {
      super(batch.tuple.getMessageId().getAnchorsToIds());
      this.batch = batch;
      this.index = index;
    }

    /** A bolt may tell its tuples apart by their ids. */
    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return 31 * super.hashCode() + index;
    }

    @Override
    public String toString() {
      return super.toString() + "#" + index;
    }
  }

  @Override
  public void prepare(
      Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
    bolt = (IBolt) component();
    storms = collector;
    reader = new KryoValuesDeserializer(conf);
    outbox =
        new Outbox(
            plan,
            conf,
            context,
            (stream, task, values, anchors, ids) -> send(stream, task, anchors, values));
    bolt.prepare(conf, context, new OutputCollector(new Collector(collector)));
  }

  @Override
  public void execute(Tuple input) {
    executing = Thread.currentThread();
    try {
      Batch batch = Batch.in(input.getValues());
      if (batch == null) {
        bolt.execute(input);
      } else {
        execute(input, batch.read(reader));
      }
    } finally {
      executing = null;
    }
    synchronized (outbox) {
      outbox.flush();
    }
  }

  private void execute(Tuple input, List<List<Object>> values) {
    Arrival batch = new Arrival(input, values.size());
    for (int i = 0; i < values.size(); i++) {
      bolt.execute(
          new TupleImpl(
              input.getContext(),
              values.get(i),
              input.getSourceComponent(),
              input.getSourceTask(),
              input.getSourceStreamId(),
              new ValueId(batch, i)));
    }
  }

  @Override
  public void cleanup() {
    ((IBolt) component()).cleanup();
  }

  private static Tuple real(Tuple input) {
    return input.getMessageId() instanceof ValueId value ? value.batch.tuple : input;
  }

  /**
   * Storm's own tuples behind the anchors: null for none, the tuple if it is one, or else a set.
   */
  private static @Nullable Object realAnchors(@Nullable Collection<Tuple> anchors) {
    if (anchors == null || anchors.isEmpty()) {
      return null;
    } else if (anchors.size() == 1 && anchors instanceof List<Tuple> one) {
      return real(one.get(0));
    }
    Set<Tuple> all = new LinkedHashSet<>();
    anchors.forEach(anchor -> all.add(real(anchor)));
    return all.size() == 1 ? all.iterator().next() : all;
  }

  @SuppressWarnings("unchecked") // As realAnchors made them.
  private List<Integer> send(
      String stream, @Nullable Integer task, @Nullable Object anchors, List<Object> values) {
    Collection<Tuple> all =
        anchors instanceof Tuple one ? List.of(one) : (Collection<Tuple>) anchors;
    if (task == null) {
      return storms.emit(stream, all, values);
    }
    storms.emitDirect(task, stream, all, values);
    return List.of(task);
  }

  /**
   * Values share a batch only if they have the same anchors, so a failure spreads to no other
   * input.
   */
  private final class Collector implements IOutputCollector {
    /** A typed bolt looks for Storm's collector in the fields of what it is given. */
    private final OutputCollector storms;

    Collector(OutputCollector storms) {
      this.storms = storms;
    }

    @Override
    public List<Integer> emit(
        String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      return emit(stream, null, anchors, values);
    }

    @Override
    public void emitDirect(
        int task, String stream, @Nullable Collection<Tuple> anchors, List<Object> values) {
      emit(stream, task, anchors, values);
    }

    private List<Integer> emit(
        String stream,
        @Nullable Integer task,
        @Nullable Collection<Tuple> anchors,
        List<Object> values) {
      Object real = realAnchors(anchors);
      synchronized (outbox) {
        Outbox.Route route = outbox.routeOf(stream, task);
        if (route == null) {
          return send(stream, task, real, values);
        }
        List<Integer> tasks = outbox.tasksFor(route, task, values);
        for (int i = 0; i < tasks.size(); i++) {
          outbox.add(route, tasks.get(i), values, real, null);
        }
        if (executing != Thread.currentThread()) {
          outbox.flush();
        }
        return tasks;
      }
    }

    @Override
    public void ack(Tuple input) {
      synchronized (outbox) {
        if (input.getMessageId() instanceof ValueId value) {
          boolean isLast = !value.isAcked && --value.batch.unacked == 0;
          value.isAcked = true;
          if (!isLast || value.batch.hasFailed) {
            return;
          }
        }
        // What is anchored to it must be in the tree before the ack.
        outbox.flush();
        storms.ack(real(input));
      }
    }

    @Override
    public void fail(Tuple input) {
      synchronized (outbox) {
        if (input.getMessageId() instanceof ValueId value) {
          if (value.batch.hasFailed) {
            return;
          }
          value.batch.hasFailed = true;
        }
        storms.fail(real(input));
      }
    }

    @Override
    public void resetTimeout(Tuple input) {
      storms.resetTimeout(real(input));
    }

    @Override
    public void flush() {
      synchronized (outbox) {
        outbox.flush();
      }
      storms.flush();
    }

    @Override
    public void reportError(Throwable error) {
      storms.reportError(error);
    }
  }
}
