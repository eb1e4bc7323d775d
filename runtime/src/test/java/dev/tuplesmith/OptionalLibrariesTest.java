package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

class OptionalLibrariesTest {
  private static final Map<String, String> CLASS_OF_JAR =
      Map.of(
          "protobuf-java-", "com.google.protobuf.MessageLite",
          "avro-", "org.apache.avro.Schema",
          "guava-", "com.google.common.collect.ImmutableList",
          "json-simple-", "org.json.simple.JSONObject",
          "libthrift-", "org.apache.thrift.TBase");

  static final class Page {
    URI address = URI.create("a:b");
    Map<String, Object> parsed = new HashMap<>(Map.of("links", List.of(1, "two")));
  }

  @StreamSchema
  record Fetched(Page page) {}

  /** Runs in a class loader that has none of the libraries. */
  public static final class Worker implements Callable<String> {
    @Override
    public String call() {
      Map<String, Object> conf = new HashMap<>();
      FieldTypes.register(conf, OptionalLibrariesTest_FetchedTuple.SCHEMA);
      List<Object> sent = OptionalLibrariesTest_FetchedTuple.values(new Fetched(new Page()));
      Page page = (Page) new StormWire(conf).send(sent).get(0);
      return page.address + " " + page.parsed;
    }
  }

  @Test
  void tuplesTravelWithNoneOfThemOnTheClassPath() throws Exception {
    List<URL> rest = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      File file = new File(entry);
      if (CLASS_OF_JAR.keySet().stream().noneMatch(file.getName()::startsWith)) {
        rest.add(file.toURI().toURL());
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader bare =
        new URLClassLoader(rest.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      thread.setContextClassLoader(bare);
      for (String absent : CLASS_OF_JAR.values()) {
        assertThatThrownBy(() -> bare.loadClass(absent)).isInstanceOf(ClassNotFoundException.class);
      }
      Object worker = bare.loadClass(Worker.class.getName()).getConstructor().newInstance();

      assertThat(((Callable<?>) worker).call()).isEqualTo("a:b {links=[1, two]}");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
