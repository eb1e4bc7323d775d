package dev.tuplesmith.benchmarks.flink;

import dev.tuplesmith.cluster.throughput.AdRows;
import dev.tuplesmith.cluster.throughput.Contender;
import dev.tuplesmith.cluster.throughput.Job;
import dev.tuplesmith.cluster.throughput.Journals;
import java.util.Random;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple7;
import org.apache.flink.api.java.tuple.Tuple8;
import org.apache.flink.configuration.GlobalConfiguration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;

/**
 * Submits the ad job or a wide one. Values are Flink's tuples, which have its fastest serializer,
 * and each operator refills one object.
 */
final class FlinkJobs {
  private FlinkJobs() {}

  /** The arguments are the contender, and the folders of its settings and of its journals. */
  public static void main(String[] args) throws Exception {
    Job job = FlinkContender.named(args[0]).job();
    Journals journals = new Journals(args[2], args[0]);
    boolean isNarrow = job.kind() == Job.Kind.ADS;
    StreamExecutionEnvironment flink =
        new StreamExecutionEnvironment(GlobalConfiguration.loadConfiguration(args[1]));
    flink.setParallelism(job.tasks());
    DataStream<Tuple7<String, String, String, String, String, String, String>> events =
        flink
            .fromSequence(0, Long.MAX_VALUE / 2)
            .setParallelism(Contender.WORKERS)
            .map(new Events())
            .setParallelism(Contender.WORKERS);
    if (isNarrow) {
      events
          .partitionCustom(new ToOtherWorker(), event -> 0)
          .map(new Join(true))
          .partitionCustom(new ToOtherWorker(), joined -> 0)
          .flatMap(new Digest(true, journals));
    } else {
      events
          .keyBy(event -> event.f2, Types.STRING)
          .map(new Join(false))
          .keyBy(joined -> joined.f0, Types.STRING)
          .map(new Users())
          .keyBy(joined -> joined.f1, Types.STRING)
          .flatMap(new Digest(false, journals));
    }
    flink.executeAsync(args[0]);
  }

  private static long digest(
      Tuple8<String, String, String, String, String, String, String, Long> joined) {
    return joined.f7
        + joined.f0.length()
        + joined.f1.length()
        + joined.f2.length()
        + joined.f3.length()
        + joined.f4.length()
        + joined.f5.length()
        + joined.f6.length();
  }

  /** Flink gives a task manager the same subtask of each operator, which {@code runs} verifies. */
  private static final class ToOtherWorker implements Partitioner<Integer> {
    private static final long serialVersionUID = 1;
    private static int subtaskHere = -1;

    static synchronized void runs(RuntimeContext context) {
      int subtask = context.getTaskInfo().getIndexOfThisSubtask();
      if (subtaskHere >= 0 && subtaskHere != subtask) {
        throw new IllegalStateException("One task manager has both subtasks 0 and 1");
      }
      subtaskHere = subtask;
    }

    @Override
    public int partition(Integer key, int partitions) {
      return 1 - subtaskHere;
    }
  }

  @SuppressWarnings("NullAway.Init") // Flink calls open first.
  private static final class Events
      extends RichMapFunction<
          Long, Tuple7<String, String, String, String, String, String, String>> {
    private static final long serialVersionUID = 1;
    private final Tuple7<String, String, String, String, String, String, String> event =
        new Tuple7<>();
    private transient AdRows rows;

    @Override
    public void open(OpenContext context) {
      ToOtherWorker.runs(getRuntimeContext());
      rows = new AdRows(new Random(getRuntimeContext().getTaskInfo().getIndexOfThisSubtask()));
    }

    @Override
    public Tuple7<String, String, String, String, String, String, String> map(Long number) {
      String[] row = rows.get(number);
      event.setFields(row[0], row[1], row[2], row[3], row[4], row[5], row[6]);
      return event;
    }
  }

  private static final class Join
      extends RichMapFunction<
          Tuple7<String, String, String, String, String, String, String>,
          Tuple8<String, String, String, String, String, String, String, Long>> {
    private static final long serialVersionUID = 1;
    private final Tuple8<String, String, String, String, String, String, String, Long> joined =
        new Tuple8<>();
    private final boolean isNarrow;

    Join(boolean isNarrow) {
      this.isNarrow = isNarrow;
    }

    @Override
    public void open(OpenContext context) {
      if (isNarrow) {
        ToOtherWorker.runs(getRuntimeContext());
      }
    }

    @Override
    public Tuple8<String, String, String, String, String, String, String, Long> map(
        Tuple7<String, String, String, String, String, String, String> in) {
      joined.setFields(in.f0, in.f1, in.f2, in.f3, in.f4, in.f5, in.f6, AdRows.campaignOf(in.f2));
      return joined;
    }
  }

  private static final class Users
      extends RichMapFunction<
          Tuple8<String, String, String, String, String, String, String, Long>,
          Tuple8<String, String, String, String, String, String, String, Long>> {
    private static final long serialVersionUID = 1;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    @Override
    public Tuple8<String, String, String, String, String, String, String, Long> map(
        Tuple8<String, String, String, String, String, String, String, Long> joined) {
      total += digest(joined);
      return joined;
    }
  }

  /** A value counts when it arrives here, since Flink has no acks. */
  private static final class Digest
      extends RichFlatMapFunction<
          Tuple8<String, String, String, String, String, String, String, Long>, Void> {
    private static final long serialVersionUID = 1;

    /** So that the tasks seldom meet at their shared counter. */
    private static final int COUNTED_AT_ONCE = 64;

    private final boolean isNarrow;
    private final Journals journals;
    private long count;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private long total;

    Digest(boolean isNarrow, Journals journals) {
      this.isNarrow = isNarrow;
      this.journals = journals;
    }

    @Override
    public void open(OpenContext context) {
      if (isNarrow) {
        ToOtherWorker.runs(getRuntimeContext());
      }
    }

    @Override
    public void flatMap(
        Tuple8<String, String, String, String, String, String, String, Long> joined,
        Collector<Void> none) {
      total += digest(joined);
      if (++count % COUNTED_AT_ONCE == 0) {
        Arrivals.add(COUNTED_AT_ONCE, journals);
      }
    }
  }
}
