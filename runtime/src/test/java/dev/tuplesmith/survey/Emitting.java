package dev.tuplesmith.survey;

import dev.tuplesmith.internal.storm.Tasks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Drives a task's hook with the context that a worker would give it. */
final class Emitting implements AutoCloseable {
  private final SurveyHook hook = new SurveyHook();

  /** A spout that declares these fields, and emits nothing by itself. */
  static final class Source extends BaseRichSpout {
    private static final long serialVersionUID = 1;
    private final Fields fields;

    Source(String... fields) {
      this.fields = new Fields(fields);
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(fields);
    }
  }

  Emitting(TopologyBuilder builder, String component, Map<String, Object> conf) {
    var topology = dev.tuplesmith.context.GeneralTopologyContext.of(builder.createTopology(), conf);
    int task = topology.getComponentTasks(component).get(0);
    hook.prepare(
        topology.getConf(),
        Tasks.contextOf(topology, task, new AtomicBoolean(), ForkJoinPool.commonPool()));
  }

  static TopologyBuilder source(String... fields) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", new Source(fields));
    return builder;
  }

  /** Surveys one run of the source, in which each key is a tuple, or its only value. */
  static Survey survey(TopologyBuilder builder, Path folder, Object... keys) throws IOException {
    Path run = Files.createTempDirectory(folder, "run");
    Config surveyed = new Config();
    Survey.enable(surveyed, run);
    try (Emitting task = new Emitting(builder, "source", surveyed)) {
      Stream.of(keys)
          .forEach(key -> task.emitList(key instanceof Values whole ? whole : new Values(key)));
    }
    return Survey.read(run);
  }

  Emitting emit(Object... values) {
    return emitList(new Values(values));
  }

  Emitting emitList(List<Object> values) {
    hook.emit(new EmitInfo(values, "default", 1, List.of()));
    return this;
  }

  @Override
  public void close() {
    hook.cleanup();
  }
}
