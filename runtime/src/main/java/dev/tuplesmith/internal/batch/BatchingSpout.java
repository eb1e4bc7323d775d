package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.SpoutHost;
import java.util.Map;
import org.apache.storm.spout.ISpout;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.testing.CompletableSpout;
import org.apache.storm.topology.IRichSpout;
import org.jspecify.annotations.Nullable;

/** Runs a spout of a batched topology in a worker. */
@SuppressWarnings("NullAway.Init") // Storm calls open first.
public final class BatchingSpout extends Wrapper implements IRichSpout, CompletableSpout {
  private static final long serialVersionUID = 1;

  private transient ISpout spout;
  private transient @Nullable SpoutHost host;
  private transient @Nullable SpoutCollector collector;

  public BatchingSpout(Plan plan, byte[] spout, @Nullable String conf) {
    super(plan, spout, conf);
  }

  @Override
  public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector storms) {
    spout = (ISpout) component();
    if (!takesPart(context)) {
      spout.open(conf, context, storms);
      return;
    }
    host = new SpoutHost(storms);
    collector = new SpoutCollector(Posts.join(plan, host), host, context.getThisTaskId(), storms);
    spout.open(conf, context, new SpoutOutputCollector(collector));
  }

  @Override
  public void nextTuple() {
    if (collector == null || collector.hasRoom()) {
      spout.nextTuple();
    }
  }

  @Override
  public void ack(Object id) {
    spout.ack(id);
  }

  @Override
  public void fail(Object id) {
    spout.fail(id);
  }

  @Override
  public void activate() {
    spout.activate();
  }

  @Override
  public void deactivate() {
    spout.deactivate();
  }

  @Override
  public void close() {
    try {
      ((ISpout) component()).close();
    } finally {
      if (host != null) {
        Posts.leave(host);
      }
    }
  }

  private CompletableSpout completable() {
    if (component() instanceof CompletableSpout completable) {
      return completable;
    }
    throw new IllegalStateException(
        "To complete a topology, mock each spout that is no CompletableSpout, such as "
            + component());
  }

  @Override
  public void startup() {
    completable().startup();
  }

  @Override
  public boolean isExhausted() {
    return completable().isExhausted();
  }

  @Override
  public void clean() {
    completable().clean();
  }
}
