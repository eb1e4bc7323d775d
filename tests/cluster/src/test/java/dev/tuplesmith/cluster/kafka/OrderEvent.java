package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.cluster.Journal;

/**
 * What happens to an order. Its entry goes on with a partition and an offset. All processes append
 * to one journal, so a cause stands before its effect.
 */
enum OrderEvent {
  SENT,
  /** One of its items, whose index follows. */
  STORED,
  ACKED,
  FAILED,
  /** The offset is the first that is not committed. */
  COMMITTED;

  static OrderEvent of(Journal.Entry entry) {
    return valueOf(entry.text(0));
  }
}
