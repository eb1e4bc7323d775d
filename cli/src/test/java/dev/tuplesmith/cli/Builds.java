package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/** Compiles and packs users' schemas with the JDK's own tools. */
final class Builds {
  /** The schemas of these tests themselves. */
  static final Path OWN = Path.of("target/test-classes");

  /** Only what a schema needs, since javac reads the index of every jar each time that it runs. */
  private static final String CLASS_PATH =
      classPathOf(
          Schema.class, StreamSchema.class, Kryo.class, Fields.class, Nullable.class, Builds.class);

  private Builds() {}

  static String classPathOf(Class<?>... types) {
    return Stream.of(types)
        .map(
            type -> URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()))
        .map(home -> Path.of(home).toString())
        .collect(Collectors.joining(File.pathSeparator));
  }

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
        CLASS_PATH,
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
    args.addAll(List.of("-cp", CLASS_PATH, "-encoding", "US-ASCII"));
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
