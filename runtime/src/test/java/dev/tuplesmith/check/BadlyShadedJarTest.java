package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

/** Loads Storm and Tuplesmith anew, from a class path that has lost its META-INF files. */
class BadlyShadedJarTest {
  /** Runs inside that class path. */
  public static final class Submitter implements Supplier<List<String>> {
    @Override
    public List<String> get() {
      TopologyBuilder typed = withSource(WORD.stream()::declare);
      typed.setBolt("sink", typedBolt(bolt -> bolt.on(WORD, in -> {}))).shuffleGrouping("source");
      TopologyBuilder plain = withSource(untyped("word"));
      plain.setBolt("sink", bolt()).shuffleGrouping("source");
      return Stream.of(emitting(WORD), typed, plain).map(it -> report(it).toString()).toList();
    }
  }

  @Test
  void reportsTheLostHookAndDescriptorsWhereTheyAreNeeded() throws Exception {
    List<?> reports = submitWithoutMetaInf();

    assertThat(reports.get(0))
        .as("plain components with a typed stream")
        .asString()
        .contains("[HOOK_MISSING]", "ServicesResourceTransformer", "[STALE_SCHEMA] 'source'");
    assertThat(reports.get(1))
        .as("a typed component, which names the hook as a decorator")
        .asString()
        .contains("1 fault", "[STALE_SCHEMA]");
    assertThat(reports.get(2)).as("no typed stream").asString().contains("no fault");
  }

  private static List<?> submitWithoutMetaInf() throws Exception {
    Thread thread = Thread.currentThread();
    ClassLoader intact = thread.getContextClassLoader();
    try (URLClassLoader shaded = new Filtered(intact)) {
      thread.setContextClassLoader(shaded);
      Object submitter = shaded.loadClass(Submitter.class.getName()).getConstructor().newInstance();
      return (List<?>) ((Supplier<?>) submitter).get();
    } finally {
      thread.setContextClassLoader(intact);
    }
  }

  private static final class Filtered extends URLClassLoader {
    private final ClassLoader intact;

    Filtered(ClassLoader intact) throws IOException {
      super(classPath(), ClassLoader.getPlatformClassLoader());
      this.intact = intact;
    }

    private static URL[] classPath() throws IOException {
      List<URL> urls = new ArrayList<>();
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        urls.add(Path.of(entry).toUri().toURL());
      }
      return urls.toArray(URL[]::new);
    }

    /** Starting these twice would only cost time. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      boolean shared = name.startsWith("org.slf4j.") || name.startsWith("org.apache.storm.shade.");
      return shared ? intact.loadClass(name) : super.findClass(name);
    }

    @Override
    public URL findResource(String name) {
      return name.startsWith("META-INF/") ? null : super.findResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
      return name.startsWith("META-INF/")
          ? Collections.emptyEnumeration()
          : super.findResources(name);
    }
  }
}
