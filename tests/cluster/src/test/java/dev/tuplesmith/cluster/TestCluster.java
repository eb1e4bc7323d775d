package dev.tuplesmith.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One cluster for a test class. */
public final class TestCluster implements BeforeAllCallback, AfterAllCallback {
  public static final Path SANDBOXES = Path.of("target", "sandboxes");

  private Sandbox sandbox;
  private StormCluster storm;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    sandbox = new Sandbox(SANDBOXES, context.getRequiredTestClass().getSimpleName());
    storm = StormCluster.start(sandbox);
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    if (sandbox != null) {
      sandbox.close();
    }
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public StormCluster storm() {
    return storm;
  }

  /** A path in the sandbox's folder. */
  public Path path(String name) {
    return sandbox.folder().resolve(name);
  }

  /** This module's topologies, without Tuplesmith's runtime or any connector. */
  public static TopologyJar topologies() {
    return new TopologyJar().addOriginsOf(TestCluster.class, Journal.class);
  }

  /** The command to run a main class on the tests' own class path. */
  public static List<String> java(Sandbox sandbox, String mainClass, String... args) {
    Stream<String> start = Stream.of("-cp", System.getProperty("java.class.path"), mainClass);
    return sandbox.java(Stream.concat(start, Stream.of(args)).toList());
  }
}
