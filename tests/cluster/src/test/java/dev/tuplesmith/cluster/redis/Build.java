package dev.tuplesmith.cluster.redis;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.UnsignedBytes;
import dev.tuplesmith.cluster.TestCluster;
import dev.tuplesmith.cluster.TopologyJar;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.pool2.ObjectPool;
import org.apache.storm.redis.state.RedisKeyValueStateProvider;
import redis.clients.jedis.Jedis;

/** Compiles one release on its own, so that its jar knows nothing of the others. */
final class Build {
  static final String MAIN_CLASS = "sensors.Main";

  private static final Path SOURCES = Path.of("src", "test", "builds");

  private Build() {}

  /** The contents of a jar, less Tuplesmith's runtime, from these folders of source. */
  static TopologyJar of(Path classes, String... folders) throws IOException {
    List<String> arguments = new ArrayList<>();
    arguments.addAll(List.of("-d", classes.toString(), "-encoding", "UTF-8"));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    arguments.addAll(List.of("-processor", SchemaProcessor.class.getName()));
    for (String folder : folders) {
      try (Stream<Path> files = Files.list(SOURCES.resolve(folder))) {
        files.forEach(file -> arguments.add(file.toString()));
      }
    }
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as("%s", messages).isZero();
    return TestCluster.topologies()
        .add(classes)
        .addOriginsOf(
            RedisKeyValueStateProvider.class, Jedis.class, ObjectPool.class, UnsignedBytes.class);
  }
}
