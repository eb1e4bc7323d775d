package dev.tuplesmith.benchmarks;

import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.utils.Utils;

/**
 * How the topology check's time grows from 20 records to 200. Each refers to four others, and the
 * bolt reads them through another schema. Quadratic growth would be 100 times.
 */
final class CheckRecords {
  static final String NAME = "check records";

  private static final int RUNS = 50;

  private static final String SOURCE =
      """
      import dev.tuplesmith.annotations.StreamSchema;
      import dev.tuplesmith.topology.*;
      import java.util.List;

      public class Tangle {
        %s

        @StreamSchema record Sent(R0 root) {}
        @StreamSchema record Read(R0 root) {}

        static class Source extends TypedSpout<Void> {
          protected void define(SpoutDefinition<Void> spout) {
            spout.outlet(Tangle_SentTuple.SCHEMA.stream());
          }
        }

        static class Sink extends TypedBolt {
          protected void define(BoltDefinition bolt) {
            bolt.on(Tangle_ReadTuple.SCHEMA, read -> {});
          }
        }

        public static Object topology() {
          var builder = new org.apache.storm.topology.TopologyBuilder();
          builder.setSpout("source", new Source());
          builder.setBolt("sink", new Sink(), 2).customGrouping("source", Groupings.byKey("root"));
          return builder.createTopology();
        }
      }
      """;

  private CheckRecords() {}

  static void addTo(Table table, int rounds, Path scratch) throws Exception {
    try (URLClassLoader few = compile(20, scratch);
        URLClassLoader many = compile(200, scratch)) {
      millis(many);
      millis(few);
      List<Double> fewMillis = new ArrayList<>();
      List<Double> manyMillis = new ArrayList<>();
      for (int round = 0; round < rounds; round++) {
        fewMillis.add(millis(few));
        manyMillis.add(millis(many));
      }
      Rounds small = new Rounds(fewMillis);
      Rounds large = new Rounds(manyMillis);
      table.add(
          NAME, "200 over 20", large.over(small).asRatio(), small.inUnit("ms"), large.inUnit("ms"));
    }
  }

  private static URLClassLoader compile(int count, Path scratch) throws IOException {
    String records =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    "record R%d(List<R%d> a, List<R%d> b, List<R%d> c, List<R%d> d) {}"
                        .formatted(
                            i, (i + 1) % count, (i + 2) % count, (i * 3) % count, (i * 7) % count))
            .collect(Collectors.joining("\n"));
    Path project = Files.createDirectories(scratch.resolve("records-" + count));
    Path source = Files.writeString(project.resolve("Tangle.java"), SOURCE.formatted(records));
    Path classes = Files.createTempDirectory(project, "classes");
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                System.out,
                System.err,
                "-cp",
                System.getProperty("java.class.path"),
                "-processor",
                "dev.tuplesmith.processor.SchemaProcessor",
                "-d",
                classes.toString(),
                source.toString());
    if (status != 0) {
      throw new IllegalStateException("The records did not compile");
    }
    return new URLClassLoader(new URL[] {classes.toUri().toURL()});
  }

  private static double millis(ClassLoader classes) throws ReflectiveOperationException {
    StormTopology topology =
        (StormTopology) classes.loadClass("Tangle").getMethod("topology").invoke(null);
    Utils.setClassLoaderForJavaDeSerialize(classes);
    try {
      long start = System.nanoTime();
      for (int i = 0; i < RUNS; i++) {
        TopologyReport report = TopologyCheck.report(topology, Map.of());
        if (!report.findings().isEmpty() || !report.unchecked().isEmpty()) {
          throw new IllegalStateException(report.toString());
        }
      }
      return (System.nanoTime() - start) / 1e6 / RUNS;
    } finally {
      Utils.resetClassLoaderForJavaDeSerialize();
    }
  }
}
