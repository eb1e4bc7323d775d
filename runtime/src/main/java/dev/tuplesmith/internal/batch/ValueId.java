package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.jspecify.annotations.Nullable;

/**
 * A value's place in the trees of its messages. For each tree it has three numbers in a row: the
 * message's ticket, and Storm's root and edge. A ticket names a spout's task and a slot in its
 * {@link Ledger}, or is {@link #ACKER}.
 */
final class ValueId extends MessageId {
  static final long[] NO_TREES = {};
  static final int TICKET = 0;
  static final int ROOT = 1;
  static final int EDGE = 2;
  static final int WIDTH = 3;

  /** The ticket of a message that Storm's ackers follow. */
  static final long ACKER = 0;

  private final long[] trees;

  private ValueId(long[] trees) {
    super(null);
    this.trees = trees;
  }

  static MessageId of(long[] trees) {
    return trees.length == 0 ? MessageId.makeUnanchored() : new ValueId(trees);
  }

  static long ticket(int task, int slot) {
    return (long) task << 32 | slot;
  }

  static int taskOf(long ticket) {
    return (int) (ticket >>> 32);
  }

  static int slotOf(long ticket) {
    return (int) ticket;
  }

  static long[] treesOf(Tuple tuple) {
    MessageId id = tuple.getMessageId();
    return id instanceof ValueId ours ? ours.trees : treesOf(id.getAnchorsToIds());
  }

  /** Those of a tuple that came by itself, or that a bolt stored and read again. */
  private static long[] treesOf(Map<Long, Long> edges) {
    long[] trees = new long[WIDTH * edges.size()];
    int at = 0;
    for (Map.Entry<Long, Long> edge : edges.entrySet()) {
      long root = edge.getKey();
      Long ticket = edges.get(~root);
      if (ticket == null || root >= 0) {
        trees[at + TICKET] = ticket == null ? ACKER : ticket;
        trees[at + ROOT] = root;
        trees[at + EDGE] = edge.getValue();
        at += WIDTH;
      }
    }
    return at == trees.length ? trees : Arrays.copyOf(trees, at);
  }

  /** In Storm's form. A ledger's root is never negative, so its complement holds the ticket. */
  @Override
  public void serialize(Output out) throws IOException {
    Map<Long, Long> edges = getAnchorsToIds();
    for (int at = 0; at < trees.length; at += WIDTH) {
      if (trees[at + TICKET] != ACKER) {
        edges.put(~trees[at + ROOT], trees[at + TICKET]);
      }
    }
    MessageId.makeId(edges).serialize(out);
  }

  /** Gives each anchor a new edge, as Storm does, and returns the trees of the child. */
  static long[] childOf(Collection<Tuple> anchors, Random random) {
    if (anchors.size() == 1 && anchors instanceof List<Tuple> one) {
      return childOf(one.get(0), random);
    }
    Map<Long, Integer> places = new HashMap<>();
    long[] all = new long[WIDTH * anchors.size()];
    int end = 0;
    for (Tuple anchor : anchors) {
      long[] trees = childOf(anchor, random);
      for (int at = 0; at < trees.length; at += WIDTH) {
        Integer known = places.putIfAbsent(trees[at + ROOT], end);
        if (known != null) {
          all[known + EDGE] ^= trees[at + EDGE];
        } else {
          all = end < all.length ? all : Arrays.copyOf(all, 2 * end);
          System.arraycopy(trees, at, all, end, WIDTH);
          end += WIDTH;
        }
      }
    }
    return end == all.length ? all : Arrays.copyOf(all, end);
  }

  private static long[] childOf(Tuple anchor, Random random) {
    long[] trees = treesOf(anchor);
    if (trees.length == 0) {
      return trees;
    }
    long edge = random.nextLong();
    ((TupleImpl) anchor).updateAckVal(edge);
    long[] child = trees.clone();
    for (int at = 0; at < child.length; at += WIDTH) {
      child[at + EDGE] = edge;
    }
    return child;
  }

  static void write(long[] trees, Output out) {
    out.writeVarInt(trees.length / WIDTH, true);
    for (int at = 0; at < trees.length; at += WIDTH) {
      out.writeVarInt(taskOf(trees[at + TICKET]), true);
      out.writeVarInt(slotOf(trees[at + TICKET]), true);
      out.writeLong(trees[at + ROOT]);
      out.writeLong(trees[at + EDGE]);
    }
  }

  static MessageId read(Input in) {
    int count = in.readVarInt(true);
    if (count < 0 || count > (in.limit() - in.position()) / (2 * Long.BYTES)) {
      throw new IllegalArgumentException("It claims to belong to " + count + " messages");
    }
    long[] trees = new long[WIDTH * count];
    for (int at = 0; at < trees.length; at += WIDTH) {
      trees[at + TICKET] = ticket(in.readVarInt(true), in.readVarInt(true));
      trees[at + ROOT] = in.readLong();
      trees[at + EDGE] = in.readLong();
    }
    return of(trees);
  }

  @Override
  public Map<Long, Long> getAnchorsToIds() {
    Map<Long, Long> edges = new HashMap<>();
    for (int at = 0; at < trees.length; at += WIDTH) {
      edges.put(trees[at + ROOT], trees[at + EDGE]);
    }
    return edges;
  }

  @Override
  public Set<Long> getAnchors() {
    return getAnchorsToIds().keySet();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueId id && getAnchorsToIds().equals(id.getAnchorsToIds());
  }

  @Override
  public int hashCode() {
    return getAnchorsToIds().hashCode();
  }

  @Override
  public String toString() {
    return getAnchorsToIds().toString();
  }
}
