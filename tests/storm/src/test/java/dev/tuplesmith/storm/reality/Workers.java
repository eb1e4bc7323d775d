package dev.tuplesmith.storm.reality;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.storm.Config;
import org.apache.storm.task.IBolt;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;

/** Starts tasks as a worker does. */
final class Workers {
  private Workers() {}

  static TopologyContext contextOf(GeneralTopologyContext context, int task) {
    return Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool());
  }

  /** The task's bolt, inside Storm's wrappers. No timer moves its watermark. */
  static IBolt prepare(GeneralTopologyContext context, int task, Outputs outputs) {
    String id = context.getComponentId(task);
    Map<String, Object> conf = Tasks.confOf(context, id);
    conf.put(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, Integer.MAX_VALUE);
    IBolt bolt =
        (IBolt)
            Utils.getSetComponentObject(
                context.getRawTopology().get_bolts().get(id).get_bolt_object());
    bolt.prepare(conf, contextOf(context, task), outputs.collector());
    return bolt;
  }
}
