package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.batch.Ledger.News;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.host.Host;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.jspecify.annotations.Nullable;

/** Does for a batched bolt what Storm's collector does, and opens the batches that it gets. */
public final class BoltCollector implements IOutputCollector {
  private static final long NANOS_BETWEEN_LOOKS = 1_000_000;

  private final Post post;
  private final Host.OfBolt host;
  private final IOutputCollector storms;
  private final Outbox outbox;
  private final Consumer<Tuple> execute = this::execute;

  public BoltCollector(Post post, Host.OfBolt host, int task, IOutputCollector storms) {
    this.post = post;
    this.host = host;
    this.storms = storms;
    outbox = new Outbox(post, host, task);
  }

  /** Has the host execute each value of a batch. Returns their count, or 0 for any other tuple. */
  public int unpack(Tuple input) {
    Batch batch = Batch.in(input);
    return batch == null ? 0 : batch.unpack(post, execute);
  }

  private void execute(Tuple value) {
    awaitRoom();
    host.execute(value);
  }

  void awaitRoom() {
    while (!outbox.hasRoom()) {
      LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
      if (Thread.interrupted()) {
        // Storm takes this cause for the end of the worker.
        throw new IllegalStateException(new InterruptedException());
      }
    }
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
      @Nullable Integer direct,
      @Nullable Collection<Tuple> anchors,
      List<Object> values) {
    List<Integer> tasks = host.route(stream, direct, values, null);
    for (int i = 0; i < tasks.size(); i++) {
      long[] trees =
          anchors == null || !post.hasAckers
              ? ValueId.NO_TREES
              : ValueId.childOf(anchors, post.transport.random());
      outbox.send(tasks.get(i), stream, values, trees);
    }
    return tasks;
  }

  @Override
  public void ack(Tuple input) {
    if (post.hasAckers) {
      tell(News.ACK, input, ((TupleImpl) input).getAckVal());
      host.settled(input, true);
    }
  }

  @Override
  public void fail(Tuple input) {
    if (post.hasAckers) {
      tell(News.FAIL, input, 0);
      host.settled(input, false);
    }
  }

  @Override
  public void resetTimeout(Tuple input) {
    tell(News.RESET_TIMEOUT, input, 0);
  }

  private void tell(News news, Tuple input, long children) {
    long[] trees = ValueId.treesOf(input);
    for (int at = 0; at < trees.length; at += ValueId.WIDTH) {
      long ticket = trees[at + ValueId.TICKET];
      long root = trees[at + ValueId.ROOT];
      long edges = trees[at + ValueId.EDGE] ^ children;
      if (ticket == ValueId.ACKER) {
        tellAcker(news, root, edges);
      } else {
        post.tell(news, ticket, root, edges);
      }
    }
  }

  private void tellAcker(News news, long root, long edges) {
    switch (news) {
      case ACK -> host.tellAcker(SystemStreams.ACK, root, edges);
      case FAIL -> host.tellAcker(SystemStreams.FAIL, root);
      case RESET_TIMEOUT -> host.tellAcker(SystemStreams.RESET_TIMEOUT, root);
    }
  }

  @Override
  public void flush() {
    post.sendAll();
    storms.flush();
  }

  @Override
  public void reportError(Throwable error) {
    storms.reportError(error);
  }
}
