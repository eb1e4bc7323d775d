package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.processor.SchemaProcessor;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.testing.TopologyHarness;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import lombok.Lombok;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.thrift.TBase;
import org.apache.storm.utils.Utils;
import org.mockito.Mockito;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * A user's source tree, whose class {@code shop.Shop} has a {@code topology()} and a {@code LOG}.
 */
record UserProject(Path root) {
  static final String CLASS_PATH =
      Builds.classPathOf(
          Schema.class,
          StreamSchema.class,
          Kryo.class,
          Config.class,
          TBase.class,
          Mockito.class,
          Lombok.class);

  /** Work that needs the compiled project. */
  interface Work<T> {
    T with(ClassLoader classes) throws Exception;
  }

  Path sources() {
    return root.resolve("src/main/java");
  }

  Path survey() {
    return root.resolve("survey");
  }

  static Path write(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  /** Each file under {@code src}, with its bytes as characters. */
  Map<Path, String> files() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(root.resolve("src"))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(file, Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  Run port(Object... more) {
    return Run.of((Object[]) portCommand(CLASS_PATH, more));
  }

  String[] portCommand(String classPath, Object... more) {
    return Stream.concat(
            Stream.of(
                "port",
                survey(),
                "--package",
                "shop.streams",
                "--source",
                sources(),
                "--class-path",
                classPath),
            Stream.of(more))
        .map(String::valueOf)
        .toArray(String[]::new);
  }

  /** Compiles all under {@code src} as it is now. */
  <T> T compiled(List<String> options, Work<T> work) throws Exception {
    Path classes = Files.createTempDirectory(root, "classes");
    List<String> args =
        new ArrayList<>(
            List.of(
                "-d",
                classes.toString(),
                "-cp",
                CLASS_PATH,
                "-processor",
                SchemaProcessor.class.getName()));
    args.addAll(options);
    files().keySet().forEach(file -> args.add(file.toString()));
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status =
        ToolProvider.findFirst("javac").orElseThrow().run(out, out, args.toArray(String[]::new));
    assertThat(status).as("%s", messages).isZero();
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, own)) {
      thread.setContextClassLoader(loader);
      Utils.setClassLoaderForJavaDeSerialize(loader);
      return work.with(loader);
    } finally {
      Utils.resetClassLoaderForJavaDeSerialize();
      thread.setContextClassLoader(own);
    }
  }

  static StormTopology topologyIn(ClassLoader classes) throws ReflectiveOperationException {
    return (StormTopology) classes.loadClass("shop.Shop").getMethod("topology").invoke(null);
  }

  /** Storm's own registration cannot see the project's classes. */
  public static final class AnyClass implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.setClassLoader(Thread.currentThread().getContextClassLoader());
      kryo.setRegistrationRequired(false);
      ((DefaultKryoFactory.KryoSerializableDefault) kryo).overrideDefault(false);
      kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
      kryo.register(Pattern.class, new DefaultSerializers.PatternSerializer());
    }
  }

  static Config conf() {
    Config conf = new Config();
    conf.registerDecorator(AnyClass.class);
    return conf;
  }

  /** What the topology logs, when each spout is asked once and a second passes. */
  static List<String> run(ClassLoader classes, Config conf) throws ReflectiveOperationException {
    StormTopology topology = topologyIn(classes);
    List<?> log = (List<?>) classes.loadClass("shop.Shop").getField("LOG").get(null);
    log.clear();
    try (TopologyHarness harness =
        TopologyHarness.of(topology).conf(conf).allowChangedInputs().start()) {
      new TreeSet<>(topology.get_spouts().keySet()).forEach(harness::nextTuple);
      harness.advance(Duration.ofSeconds(1));
    }
    return log.stream().map(String::valueOf).toList();
  }

  List<String> takeSurvey(ClassLoader classes) throws ReflectiveOperationException {
    Config conf = conf();
    Survey.enable(conf, survey());
    return run(classes, conf);
  }
}
