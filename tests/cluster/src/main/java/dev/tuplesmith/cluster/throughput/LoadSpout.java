package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.base.BaseRichSpout;

/**
 * Emits messages as fast as they are acked, or at the pace it is told, and reports its progress.
 */
@SuppressWarnings("NullAway.Init") // Storm calls open first.
abstract class LoadSpout extends BaseRichSpout {
  private static final long serialVersionUID = 1;
  private static final long REPORT_NANOS = Duration.ofMillis(200).toNanos();

  /** After a pause, it does not make up for more than this. */
  private static final long MAX_LAG_NANOS = Duration.ofMillis(50).toNanos();

  /** A prime, so that samples fall on every place in a batch. */
  private static final int VALUES_BETWEEN_SAMPLES = 199;

  /** The id of a message whose latency is taken. */
  private record Sample(long emitted) {}

  private final Journals journals;
  private final int valuesInAMessage;
  private transient SpoutOutputCollector collector;
  private transient List<Long> samples;
  private int task;
  private long nanosBetweenMessages;
  private long due;
  private long emitted;
  private int untilSample;
  private long acked;
  private long failed;
  private long lastReport;

  LoadSpout(Journals journals, int valuesInAMessage) {
    this.journals = journals;
    this.valuesInAMessage = valuesInAMessage;
  }

  abstract void prepare(Random random);

  abstract List<Object> message(long number);

  @Override
  public final void open(
      Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
    collector = out;
    task = context.getThisTaskIndex();
    samples = new ArrayList<>();
    prepare(new Random(task));
    lastReport = System.nanoTime();
  }

  @Override
  public final void nextTuple() {
    if (nanosBetweenMessages > 0 && !isDue()) {
      return;
    }
    untilSample -= valuesInAMessage;
    boolean isSample = untilSample <= 0 || nanosBetweenMessages > 1_000_000;
    if (isSample) {
      untilSample = VALUES_BETWEEN_SAMPLES;
    }
    Object id = isSample ? new Sample(System.nanoTime()) : (Object) emitted;
    collector.emit(message(emitted++), id);
  }

  private boolean isDue() {
    long now = System.nanoTime();
    if (now < due) {
      return false;
    }
    due = Math.max(due, now - MAX_LAG_NANOS) + nanosBetweenMessages;
    return true;
  }

  @Override
  public final void ack(Object id) {
    acked += valuesInAMessage;
    if (id instanceof Sample sample) {
      long now = System.nanoTime();
      samples.add(sample.emitted);
      samples.add(now);
      if (now - lastReport > REPORT_NANOS) {
        lastReport = now;
        report(sample);
      }
    }
  }

  private void report(Sample last) {
    journals.latencies(task).write(samples.toArray());
    samples.clear();
    Progress.report(journals, acked, failed, last.emitted);
    for (Journal.Entry pace : journals.pace().read()) {
      nanosBetweenMessages = 1_000_000_000L * Contender.WORKERS * valuesInAMessage / pace.number(0);
    }
  }

  @Override
  public final void fail(Object id) {
    failed++;
  }
}
