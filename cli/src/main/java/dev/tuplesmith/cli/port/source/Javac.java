package dev.tuplesmith.cli.port.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.survey.files.Observations;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Compiles source as the user's build would, as far as its types, and keeps nothing that it writes.
 */
public final class Javac implements AutoCloseable {
  private static final String OWN_PROCESSOR = "dev.tuplesmith.processor.SchemaProcessor";

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files;
  private final URLClassLoader processors;
  private final Path scratch;

  /** One error. Its file is null if it has none, or one that a processor wrote. */
  public record Problem(@Nullable SourceFile file, String place, long line, String message) {
    @Override
    public String toString() {
      return place.isEmpty() ? message : place + ":" + line + ": " + message;
    }
  }

  /** Attributed trees, which are whole only if there is no problem. */
  public record Outcome(
      JavacTask task, Map<CompilationUnitTree, SourceFile> units, List<Problem> problems) {}

  public Javac(List<Path> classPath, List<Path> processorPath, Charset encoding)
      throws IOException {
    // Ported source needs these, and the build may not have them yet. They come last, since our
    // jar also holds libraries of which the build may have other versions.
    List<Path> own = Stream.of(Observations.class, StreamSchema.class).map(Javac::homeOf).toList();
    List<URL> urls = new ArrayList<>();
    for (Path entry : processorPath) {
      urls.add(entry.toUri().toURL());
    }
    processors = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    files = compiler.getStandardFileManager(null, Locale.ROOT, encoding);
    files.setLocationFromPaths(
        StandardLocation.CLASS_PATH,
        Stream.concat(classPath.stream(), own.stream()).distinct().toList());
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    scratch = Files.createTempDirectory("tuplesmith-port");
  }

  private static Path homeOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public Outcome analyze(List<SourceFile> sources) throws IOException {
    List<Path> output = List.of(Files.createTempDirectory(scratch, "out"));
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, output);
    files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, output);
    Map<URI, SourceFile> byUri = new HashMap<>();
    sources.forEach(source -> byUri.put(source.uri(), source));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = taskFor(sources, diagnostics);
    task.setProcessors(newProcessors());
    Map<CompilationUnitTree, SourceFile> units = new LinkedHashMap<>();
    task.parse()
        .forEach(unit -> units.put(unit, requireNonNull(byUri.get(unit.getSourceFile().toUri()))));
    task.analyze();
    return new Outcome(
        task, units, causesIn(diagnostics).stream().map(error -> problemOf(error, byUri)).toList());
  }

  /** Trees with no types, which need no class path. */
  public Iterable<? extends CompilationUnitTree> parse(List<SourceFile> sources)
      throws IOException {
    return sources.isEmpty() ? List.of() : taskFor(sources, new DiagnosticCollector<>()).parse();
  }

  private JavacTask taskFor(
      List<SourceFile> sources, DiagnosticCollector<JavaFileObject> diagnostics) {
    return (JavacTask)
        compiler.getTask(
            new StringWriter(),
            files,
            diagnostics,
            List.of("-nowarn", "-Xmaxerrs", "100000"),
            null,
            sources.stream().map(SourceFile::forJavac).toList());
  }

  private List<Processor> newProcessors() {
    List<Processor> all = new ArrayList<>();
    try {
      all.add(
          Class.forName(OWN_PROCESSOR).asSubclass(Processor.class).getConstructor().newInstance());
      ServiceLoader.load(Processor.class, processors).stream()
          .filter(provider -> !provider.type().getName().startsWith("dev.tuplesmith."))
          .forEach(provider -> all.add(provider.get()));
    } catch (ReflectiveOperationException | ServiceConfigurationError e) {
      throw new BadInput("An annotation processor cannot be loaded: " + e);
    }
    return all;
  }

  /** Any other error keeps processors from writing their classes, which are then not found. */
  private static List<Diagnostic<? extends JavaFileObject>> causesIn(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors =
        diagnostics.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
            .toList();
    List<Diagnostic<? extends JavaFileObject>> others =
        errors.stream()
            .filter(each -> !each.getCode().matches(".*(cant.resolve|doesnt.exist).*"))
            .toList();
    return others.isEmpty() ? errors : others;
  }

  private static Problem problemOf(
      Diagnostic<? extends JavaFileObject> error, Map<URI, SourceFile> byUri) {
    JavaFileObject source = error.getSource();
    SourceFile file = source == null ? null : byUri.get(source.toUri());
    String place = file != null ? file.path().toString() : source == null ? "" : source.getName();
    return new Problem(
        file,
        place,
        error.getLineNumber(),
        error
            .getMessage(Locale.ROOT)
            .strip()
            .replaceAll("\\s*\\R\\s*", "; ")
            .replaceAll(" +", " "));
  }

  @Override
  public void close() throws IOException {
    try (files;
        processors;
        Stream<Path> written = Files.walk(scratch)) {
      for (Path file : written.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
