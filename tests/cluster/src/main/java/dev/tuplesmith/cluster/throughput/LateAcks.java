package dev.tuplesmith.cluster.throughput;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;

/**
 * Acks tuples a second late, from a thread of its own. The other contenders' turns are no part of
 * that second, or most holds would end while the worker was stopped.
 */
final class LateAcks {
  private static final long HOLD_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long POLL_NANOS = Duration.ofMillis(20).toNanos();
  private static final long STOPPED_NANOS = Duration.ofMillis(800).toNanos();

  private record Held(Tuple tuple, long until) {}

  private final OutputCollector collector;
  private final Queue<Held> held = new ConcurrentLinkedQueue<>();
  private volatile long ranNanos;

  private LateAcks(OutputCollector collector) {
    this.collector = collector;
  }

  static LateAcks start(OutputCollector collector) {
    LateAcks acks = new LateAcks(collector);
    Thread thread = new Thread(acks::run, "late-acks");
    thread.setDaemon(true);
    thread.start();
    return acks;
  }

  void hold(Tuple tuple) {
    held.add(new Held(tuple, ranNanos + HOLD_NANOS));
  }

  private void run() {
    long ran = 0;
    long before = System.nanoTime();
    while (true) {
      LockSupport.parkNanos(POLL_NANOS);
      long now = System.nanoTime();
      ran += now - before < STOPPED_NANOS ? now - before : POLL_NANOS;
      before = now;
      ranNanos = ran;
      for (Held first = held.peek(); first != null && first.until <= ran; first = held.peek()) {
        collector.ack(held.remove().tuple);
      }
    }
  }
}
