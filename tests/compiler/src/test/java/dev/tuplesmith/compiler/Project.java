package dev.tuplesmith.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.apache.storm.tuple.Fields;
import org.apache.thrift.TBase;
import org.assertj.core.api.Assertions;
import org.jspecify.annotations.Nullable;

/** Sources on disk, to compile as a build tool would: ECJ takes no others. */
final class Project {
  static final Path RESOURCES = Path.of("src/test/resources");
  static final List<Path> RUNTIME =
      locationsOf(StreamSchema.class, Schema.class, Fields.class, Kryo.class);

  private static final String IMPORTS =
      "import dev.tuplesmith.annotations.*; import java.util.*;"
          + " import org.jspecify.annotations.Nullable; ";

  private final Toolchain toolchain;
  private final Path root;
  private final List<Path> sources = new ArrayList<>();
  private final List<String> classNames = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>(RUNTIME);
  private final List<Path> dependencies = new ArrayList<>();
  private final List<String> options = new ArrayList<>();
  private final List<Processor> processors = new ArrayList<>(List.of(new SchemaProcessor()));

  Project(Toolchain toolchain) throws IOException {
    this.toolchain = toolchain;
    Path builds = Files.createDirectories(Path.of("target/builds").toAbsolutePath());
    root = Files.createTempDirectory(builds, toolchain + "-");
    classPath.addAll(locationsOf(Nullable.class, TBase.class, Assertions.class, Wire.class));
  }

  static List<Path> locationsOf(Class<?>... classes) {
    return Stream.of(classes)
        .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
        .map(location -> Path.of(URI.create(location)))
        .toList();
  }

  static String joined(List<Path> path) {
    return path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  static List<Path> filesIn(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }

  /** Adds every source in a folder of the test resources. */
  Project folder(String name) throws IOException {
    sources.addAll(filesIn(RESOURCES.resolve(name).toAbsolutePath(), ".java"));
    return this;
  }

  /** Adds a class, with its package and the usual imports put before its first line. */
  Project type(String qualifiedName, String declaration) throws IOException {
    int dot = qualifiedName.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
    return file(qualifiedName.replace('.', '/') + ".java", header + IMPORTS + declaration);
  }

  Project file(String name, String text) throws IOException {
    Path file = root.resolve("src").resolve(name);
    Files.createDirectories(file.getParent());
    sources.add(Files.writeString(file, text));
    return this;
  }

  /** Hands the processor a class that was compiled earlier. */
  Project reprocessing(String className) {
    classNames.add(className);
    return this;
  }

  Project dependingOn(Path jarOrFolder) {
    dependencies.add(jarOrFolder);
    classPath.add(jarOrFolder);
    return this;
  }

  Project without(List<Path> libraries) {
    classPath.removeAll(libraries);
    return this;
  }

  Project options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Project processors(Processor... all) {
    processors.clear();
    processors.addAll(List.of(all));
    return this;
  }

  /** The folder that holds {@code src}, and then {@code classes} and {@code generated}. */
  Path root() {
    return root;
  }

  Build compile() throws IOException {
    Path classes = Files.createDirectories(root.resolve("classes"));
    Path generated = Files.createDirectories(root.resolve("generated"));
    List<String> arguments = new ArrayList<>(toolchain.options);
    arguments.addAll(List.of("-d", classes.toString(), "-s", generated.toString()));
    arguments.addAll(List.of("-encoding", "UTF-8"));
    arguments.addAll(options);
    JavaCompiler compiler = toolchain.compiler.get();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      files.setLocation(StandardLocation.CLASS_PATH, classPath.stream().map(Path::toFile).toList());
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              new StringWriter(),
              files,
              diagnostics,
              arguments,
              classNames.isEmpty() ? null : classNames,
              files.getJavaFileObjects(sources.stream().map(Path::toFile).toArray(File[]::new)));
      task.setProcessors(processors);
      boolean succeeded = task.call();
      List<Message> messages = diagnostics.getDiagnostics().stream().map(Message::of).toList();
      return new Build(succeeded, messages, classes, List.copyOf(dependencies));
    }
  }
}
