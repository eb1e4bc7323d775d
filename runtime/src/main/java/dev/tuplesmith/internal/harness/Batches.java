package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.batch.Batch;
import dev.tuplesmith.internal.batch.BatchGrouping;
import dev.tuplesmith.internal.batch.BatchingBolt;
import dev.tuplesmith.internal.batch.BatchingSpout;
import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.storm.Groupers;
import java.util.List;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.spout.ISpout;
import org.apache.storm.task.IBolt;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** All that the harness knows of batching. It takes the wrappers off, to watch inside them. */
final class Batches {
  private Batches() {}

  static StormTopology unwrap(StormTopology topology) {
    return Wrapper.unwrap(topology);
  }

  static IBolt rewrap(Worker worker, String component, IBolt watched) {
    Wrapper wrapper = Wrapper.of(worker.context.getRawTopology(), component);
    return wrapper == null ? watched : new BatchingBolt(wrapper.plan().simulated(), watched);
  }

  static ISpout rewrap(Worker worker, String component, ISpout watched) {
    Wrapper wrapper = Wrapper.of(worker.context.getRawTopology(), component);
    return wrapper == null ? watched : new BatchingSpout(wrapper.plan().simulated(), watched);
  }

  /** Null for a direct grouping. */
  static @Nullable CustomStreamGrouping grouperOf(
      Worker worker, GlobalStreamId source, Grouping submitted, List<Integer> tasks) {
    Grouping own = BatchGrouping.inside(submitted);
    CustomStreamGrouping grouper = Groupers.of(worker.stormsContext, source, own, tasks);
    return grouper == null || own.equals(submitted)
        ? grouper
        : BatchGrouping.prepared(own, grouper, tasks);
  }

  static boolean isBatch(Tuple tuple) {
    return Batch.in(tuple.getValues()) != null;
  }
}
