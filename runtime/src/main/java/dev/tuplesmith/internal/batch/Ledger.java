package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * Follows the messages of one spout's task as an acker does: a message is done when the XOR of all
 * its edges is zero. Any thread may bring news. The spout hears the outcome on its own.
 */
final class Ledger implements Host.Pending {
  /** What a bolt can do with an input. */
  enum News {
    ACK,
    FAIL,
    RESET_TIMEOUT
  }

  static final class Message {
    private static final AtomicLongFieldUpdater<Message> EDGES =
        AtomicLongFieldUpdater.newUpdater(Message.class, "edges");

    final long root;
    int slot;
    private final Object id;
    private final String stream;
    private final long sample;

    @SuppressWarnings("UnusedVariable") // Used through EDGES.
    private volatile long edges;

    private long number;
    private int lastTick;
    private boolean isAcked;

    Message(Object id, String stream, long sample, long root, long edges) {
      this.id = id;
      this.stream = stream;
      this.sample = sample;
      this.root = root;
      EDGES.lazySet(this, edges);
    }
  }

  private final Host.OfSpout host;
  private final Runnable bell;

  /** Read without the lock: news of a message can only follow its values, which follow its slot. */
  private volatile @Nullable Message[] slots = new Message[16];

  private int[] free = new int[16];
  private int freeCount;
  private int slotsUsed;
  private List<Message> decided = new ArrayList<>();
  private long opened;
  private int ticks;

  /** Includes the messages that are decided, until the spout hears of them. */
  private int count;

  /** The bell must lead to a call of {@link #wake}. */
  Ledger(Host.OfSpout host, Runnable bell) {
    this.host = host;
    this.bell = bell;
  }

  synchronized void open(Message message) {
    message.slot = freeCount > 0 ? free[--freeCount] : slotsUsed++;
    if (message.slot == free.length) {
      free = new int[2 * free.length];
      slots = Arrays.copyOf(slots, free.length);
    }
    message.number = opened++;
    message.lastTick = ticks;
    slots[message.slot] = message;
    count++;
  }

  /** For a message whose emit threw, of which the spout is to hear nothing. */
  synchronized void forget(Message message) {
    if (remove(message)) {
      count--;
    }
  }

  private boolean remove(Message message) {
    if (slots[message.slot] != message) {
      return false;
    }
    slots[message.slot] = null;
    free[freeCount++] = message.slot;
    return true;
  }

  /** News of a message that is decided, or that an earlier life of the task sent, is dropped. */
  void hear(News news, int slot, long root, long edges) {
    @Nullable Message[] all = slots;
    Message message = slot >= 0 && slot < all.length ? all[slot] : null;
    if (message == null || message.root != root) {
      return;
    }
    switch (news) {
      case ACK -> {
        if (Message.EDGES.accumulateAndGet(message, edges, (left, right) -> left ^ right) == 0) {
          decide(message, true);
        }
      }
      case FAIL -> decide(message, false);
      case RESET_TIMEOUT -> resetTimeout(message);
    }
  }

  private synchronized void resetTimeout(Message message) {
    message.lastTick = ticks;
  }

  synchronized void decide(Message message, boolean isAcked) {
    if (remove(message)) {
      message.isAcked = isAcked;
      decided.add(message);
      if (decided.size() == 1) {
        bell.run();
      }
    }
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public void wake() {
    List<Message> heard;
    synchronized (this) {
      if (decided.isEmpty()) {
        return;
      }
      heard = decided;
      decided = new ArrayList<>(heard.size());
      count -= heard.size();
    }
    for (Message message : heard) {
      host.settle(message.id, message.stream, message.sample, message.isAcked);
    }
  }

  /** As in Storm, a message times out at the second tick after its emit or its last reset. */
  @Override
  public void tick() {
    synchronized (this) {
      ticks++;
      List<Message> expired = new ArrayList<>();
      for (Message message : slots) {
        if (message != null && ticks - message.lastTick >= 2) {
          expired.add(message);
        }
      }
      expired.sort(Comparator.comparingLong(message -> message.number));
      expired.forEach(message -> decide(message, false));
    }
    wake();
  }
}
