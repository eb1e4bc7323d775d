package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Compiles and packs users' schemas with the JDK's own tools. */
final class Builds {
  /** The schemas of these tests themselves. */
  static final Path OWN = Path.of("target/test-classes");

  private Builds() {}

  /** Compiles one type of the package {@code shop}, and returns the class folder. */
  static Path compile(Path classes, String type) throws IOException {
    Path source = Files.createDirectories(classes.resolveSibling("source")).resolve("Order.java");
    Files.writeString(
        source, "package shop; import dev.tuplesmith.annotations.*; import java.util.*; " + type);
    run(
        "javac",
        "-d",
        classes.toString(),
        "-s",
        Files.createTempDirectory(source.getParent(), "generated").toString(),
        "-cp",
        System.getProperty("java.class.path"),
        "-processor",
        SchemaProcessor.class.getName(),
        source.toString());
    return classes;
  }

  /** Compiles all sources under a folder, with every warning as an error. */
  static Path compileAll(Path sources, Path classes) throws IOException {
    List<String> args =
        new ArrayList<>(
            List.of("-d", classes.toString(), "-Xlint:all,-path,-processing", "-Werror"));
    args.addAll(List.of("-cp", System.getProperty("java.class.path"), "-encoding", "US-ASCII"));
    args.addAll(List.of("-processor", SchemaProcessor.class.getName()));
    try (Stream<Path> files = Files.walk(sources)) {
      files.filter(Files::isRegularFile).forEach(file -> args.add(file.toString()));
    }
    run("javac", args.toArray(String[]::new));
    return classes;
  }

  static Path jar(Path classes, Path jar) {
    run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
    return jar;
  }

  private static void run(String tool, String... args) {
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, args);
    assertThat(status).as("%s", messages).isZero();
  }
}
