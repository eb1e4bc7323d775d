package dev.tuplesmith.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.storm.thrift.TBase;
import org.apache.storm.tuple.Tuple;

/**
 * All of a port but the writing, on a chain of bolts. Each has its own file, and emits a stream
 * with a schema of its own.
 */
final class PortScaling extends Scaling {
  private static final Path JAR = Path.of("../cli/target/tuplesmith-cli.jar");

  private static final String BOLT =
      """
      package shop;

      import org.apache.storm.topology.*;
      import org.apache.storm.tuple.*;

      public class Step%2$d extends org.apache.storm.topology.base.BaseBasicBolt {
        public void execute(Tuple input, BasicOutputCollector collector) {
          String name = input.getStringByField("name");
          collector.emit(new Values(name.trim(), input.getLongByField("count%1$d") + 1));
        }

        public void declareOutputFields(OutputFieldsDeclarer declarer) {
          declarer.declare(new Fields("name", "count%2$d"));
        }
      }
      """;

  private static final String SURVEY =
      """
      tuplesmith survey 2
      1 stream "step%2$d" "default" "name" "count%2$d"
      0 code "step%2$d"
        0 class "shop.Step%2$d"
        0 input "step%1$d" "default"
      end
      """;

  private final Path folder;
  private final ClassLoader cli;

  PortScaling(Path folder) throws IOException {
    super("port sources", 50);
    this.folder = folder;
    cli = new URLClassLoader(new URL[] {JAR.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  @Override
  Runnable prepare(int count) {
    Path survey = folder.resolve("survey-" + count);
    Path source = folder.resolve("bolts-" + count);
    try {
      Files.createDirectories(survey);
      Files.createDirectories(source);
      // The first reads its own stream, so that no sender is missing.
      for (int i = 0; i < count; i++) {
        int before = Math.max(0, i - 1);
        Files.writeString(source.resolve("Step" + i + ".java"), BOLT.formatted(before, i));
        Files.writeString(survey.resolve(i + ".survey"), SURVEY.formatted(before, i));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String whole = "%d of %<d reads, %d of %<d emits".formatted(2 * count, count);
    return () -> {
      String report = port(survey, source);
      if (!report.contains(whole)) {
        throw new IllegalStateException("Not every site was ported: " + report);
      }
    };
  }

  private String port(Path survey, Path source) {
    List<Path> storm =
        Stream.of(Tuple.class, TBase.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
            .map(home -> Path.of(URI.create(home)))
            .toList();
    try {
      Class<?> request = cli.loadClass("dev.tuplesmith.cli.port.PortRequest");
      Class<?> port = cli.loadClass("dev.tuplesmith.cli.port.Port");
      Object asked =
          request.getConstructors()[0].newInstance(
              List.of(survey), "shop.streams", List.of(source), List.of(), storm, List.of(), UTF_8);
      Object planned = port.getMethod("plan", request).invoke(null, asked);
      return String.valueOf(port.getMethod("report").invoke(planned));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
