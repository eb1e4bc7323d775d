package dev.tuplesmith.internal.batch;

import com.codahale.metrics.Counter;
import dev.tuplesmith.internal.storm.host.BoltHost;
import java.util.Map;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** Runs a bolt of a batched topology in a worker. */
@SuppressWarnings("NullAway.Init") // Storm calls prepare first.
public final class BatchingBolt extends Wrapper implements IRichBolt {
  private static final long serialVersionUID = 1;

  /** The gauge is a mean of about so many batches. */
  private static final int RECENT = 100;

  private transient IBolt bolt;
  private transient @Nullable BoltHost host;
  private transient @Nullable BoltCollector collector;
  private transient Counter batches;
  private transient volatile double recentSize;

  public BatchingBolt(Plan plan, byte[] bolt, @Nullable String conf) {
    super(plan, bolt, conf);
  }

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector storms) {
    bolt = (IBolt) component();
    if (!takesPart(context)) {
      bolt.prepare(conf, context, storms);
      return;
    }
    host = new BoltHost(storms, bolt);
    Post post = Posts.join(plan, host);
    if (!plan.excepted().contains(context.getThisComponentId())) {
      host.follow(post.courier.pace);
    }
    collector = new BoltCollector(post, host, context.getThisTaskId(), storms);
    batches = context.registerCounter("tuplesmith-batch-count");
    context.registerGauge("tuplesmith-batch-size", () -> recentSize);
    bolt.prepare(conf, context, new OutputCollector(collector));
  }

  /**
   * Gets each batch. While a hook or the debug log is on, Storm's executor brings each value too.
   */
  @Override
  public void execute(Tuple input) {
    if (collector != null) {
      int values = collector.unpack(input);
      if (values > 0) {
        BoltHost.leaveUncounted(input);
        count(values);
        return;
      }
      collector.awaitRoom();
    }
    bolt.execute(input);
  }

  private void count(int values) {
    batches.inc();
    double mean = recentSize;
    recentSize = mean == 0 ? values : mean + (values - mean) / RECENT;
  }

  @Override
  public void cleanup() {
    try {
      ((IBolt) component()).cleanup();
    } finally {
      if (host != null) {
        Posts.leave(host);
      }
    }
  }
}
