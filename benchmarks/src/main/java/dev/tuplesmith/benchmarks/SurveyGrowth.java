package dev.tuplesmith.benchmarks;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.Tasks;
import dev.tuplesmith.internal.survey.files.SurveyFile;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.survey.SurveyHook;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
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
import org.apache.storm.utils.Utils;

/** How a survey's heap and files grow from 100,000 nested maps in each task to a million. */
final class SurveyGrowth {
  static final String NAME = "survey growth";

  /** Enough that what they hold stands out from the rest of the heap. */
  private static final int TASKS = 20;

  private static final class Events extends BaseRichSpout {
    private static final long serialVersionUID = 1;

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(new Fields("id", "event"));
    }
  }

  private record Size(double heap, double files) {}

  private SurveyGrowth() {}

  static void addTo(Table table, Path scratch) throws IOException, InterruptedException {
    // The first run also loads classes.
    after(100_000, scratch);
    Size few = after(100_000, scratch);
    Size many = after(1_000_000, scratch);
    add(table, "heap for a task", few.heap, many.heap);
    add(table, "file for a task", few.files, many.files);
  }

  private static void add(Table table, String shape, double few, double many) {
    Rounds small = new Rounds(List.of(few / TASKS));
    Rounds large = new Rounds(List.of(many / TASKS));
    table.add(NAME, shape, large.over(small).asRatio(), small.inUnit("B"), large.inUnit("B"));
  }

  private static Size after(int tuples, Path scratch) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "survey");
    Config conf = new Config();
    Survey.enable(conf, folder);
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("events", new Events(), TASKS);
    GeneralTopologyContext context = GeneralTopologyContext.of(builder.createTopology(), conf);
    List<SurveyHook> hooks = new ArrayList<>();
    for (int task : context.getComponentTasks("events")) {
      SurveyHook hook = new SurveyHook();
      hook.prepare(
          context.getConf(),
          Tasks.contextOf(context, task, new AtomicBoolean(), ForkJoinPool.commonPool()));
      for (long i = 0; i < tuples; i++) {
        // No two have the same id or the same key.
        Values values = new Values(i, Map.of("key" + i, List.of(i, "text"), "score", i / 2.0));
        hook.emit(new EmitInfo(values, Utils.DEFAULT_STREAM_ID, task, List.of()));
      }
      hooks.add(hook);
    }
    // A task's first write makes a Kryo, which a short run would otherwise not yet hold.
    Instant deadline = Instant.now().plusSeconds(60);
    while (filesIn(folder).size() < TASKS) {
      if (Instant.now().isAfter(deadline)) {
        throw new IOException(folder + ": not every task wrote its survey there within a minute");
      }
      Thread.sleep(100);
    }
    long withHooks = heapInUse();
    hooks.forEach(SurveyHook::cleanup);
    hooks.clear();
    return new Size(
        withHooks - heapInUse(), filesIn(folder).stream().mapToLong(File::length).sum());
  }

  private static List<File> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(Path::toFile)
          .filter(file -> file.getName().endsWith(SurveyFile.SUFFIX))
          .toList();
    }
  }

  private static long heapInUse() {
    ManagementFactory.getMemoryMXBean().gc();
    // As the collector left it, before any thread takes a new buffer to allocate from.
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
