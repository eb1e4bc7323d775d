package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.Host;
import java.util.List;
import java.util.Random;
import org.apache.storm.spout.ISpoutOutputCollector;
import org.jspecify.annotations.Nullable;

/** Does for a batched spout what Storm's collector does, with a ledger in place of the ackers. */
public final class SpoutCollector implements ISpoutOutputCollector {
  private final Post post;
  private final Host.OfSpout host;
  private final int task;
  private final ISpoutOutputCollector storms;
  private final Outbox outbox;
  private final Ledger ledger;

  public SpoutCollector(Post post, Host.OfSpout host, int task, ISpoutOutputCollector storms) {
    this.post = post;
    this.host = host;
    this.task = task;
    this.storms = storms;
    outbox = new Outbox(post, host, task);
    ledger = post.newLedger(task, host);
    host.include(ledger);
  }

  boolean hasRoom() {
    return outbox.hasRoom();
  }

  @Override
  public List<Integer> emit(String stream, List<Object> values, @Nullable Object id) {
    return emit(stream, null, values, id);
  }

  @Override
  public void emitDirect(int receiver, String stream, List<Object> values, @Nullable Object id) {
    emit(stream, receiver, values, id);
  }

  private List<Integer> emit(
      String stream, @Nullable Integer direct, List<Object> values, @Nullable Object id) {
    List<Integer> tasks = host.route(stream, direct, values, id);
    if (id != null && post.hasAckers) {
      sendMessage(tasks, stream, values, id);
      return tasks;
    }
    for (int i = 0; i < tasks.size(); i++) {
      outbox.send(tasks.get(i), stream, values, ValueId.NO_TREES);
    }
    if (id != null) {
      host.settle(id, stream, 0, true);
    }
    return tasks;
  }

  /**
   * The ledger has the XOR of all edges before the first is sent, so the last makes up the rest.
   */
  private void sendMessage(List<Integer> tasks, String stream, List<Object> values, Object id) {
    Random random = post.transport.random();
    long rest = random.nextLong();
    Ledger.Message message =
        new Ledger.Message(id, stream, host.sample(), random.nextLong() >>> 1, rest);
    ledger.open(message);
    long ticket = ValueId.ticket(task, message.slot);
    try {
      for (int i = 0; i < tasks.size(); i++) {
        long edge = i == tasks.size() - 1 ? rest : random.nextLong();
        rest ^= edge;
        outbox.send(tasks.get(i), stream, values, new long[] {ticket, message.root, edge});
      }
    } catch (RuntimeException | Error e) {
      ledger.forget(message);
      throw e;
    }
    if (tasks.isEmpty()) {
      ledger.decide(message, true);
    }
  }

  @Override
  public long getPendingCount() {
    return host.pendingCount();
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
