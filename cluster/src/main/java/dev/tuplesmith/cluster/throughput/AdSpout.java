package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.Journal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;

/** Emits ad events as fast as they are acked, and reports its progress. */
@SuppressWarnings("NullAway.Init") // Storm calls open first.
final class AdSpout extends BaseRichSpout {
  private static final long serialVersionUID = 1;
  private static final int ROWS = 4096;
  private static final int ACKS_BETWEEN_CLOCK_READS = 256;
  private static final long REPORT_NANOS = Duration.ofMillis(250).toNanos();
  private static final List<String> AD_TYPES =
      List.of("banner", "modal", "sponsored-search", "mail", "mobile");
  private static final List<String> EVENT_TYPES = List.of("view", "click", "purchase");

  private final Form form;
  private final Journal journal;
  private transient SpoutOutputCollector collector;
  private transient String[][] rows;
  private long emitted;
  private long acked;
  private long failed;
  private long lastReport;

  AdSpout(Form form, Journal journal) {
    this.form = form;
    this.journal = journal;
  }

  @Override
  public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {
    collector = out;
    Random random = new Random(context.getThisTaskIndex());
    rows = Stream.generate(() -> row(random)).limit(ROWS).toArray(String[][]::new);
    lastReport = System.nanoTime();
  }

  @Override
  public void nextTuple() {
    collector.emit(form.event(rows[(int) (emitted % ROWS)]), emitted);
    emitted++;
  }

  @Override
  public void ack(Object id) {
    acked++;
    if (acked % ACKS_BETWEEN_CLOCK_READS == 0 && System.nanoTime() - lastReport > REPORT_NANOS) {
      lastReport = System.nanoTime();
      Progress.report(journal, acked, failed);
    }
  }

  @Override
  public void fail(Object id) {
    failed++;
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declare(form.eventFields());
  }

  private static String[] row(Random random) {
    return new String[] {
      uuid(random),
      uuid(random),
      uuid(random),
      AD_TYPES.get(random.nextInt(AD_TYPES.size())),
      EVENT_TYPES.get(random.nextInt(EVENT_TYPES.size())),
      Long.toString(1_700_000_000_000L + random.nextInt(86_400_000)),
      "10." + random.nextInt(256) + "." + random.nextInt(256) + "." + random.nextInt(256)
    };
  }

  private static String uuid(Random random) {
    return new UUID(random.nextLong(), random.nextLong()).toString();
  }
}
