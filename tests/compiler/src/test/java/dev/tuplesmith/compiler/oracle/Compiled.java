package dev.tuplesmith.compiler.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Programs that were compiled together.
 *
 * @param taken the names of those that the processor did not refuse
 */
record Compiled(URLClassLoader loader, List<String> taken) {
  static final String PACKAGE = "random.";

  private static final String HEADER =
      """
      package random;
      import com.esotericsoftware.kryo.*; import com.esotericsoftware.kryo.io.*;
      import com.esotericsoftware.kryo.serializers.FieldSerializer;
      import dev.tuplesmith.annotations.*;
      import java.io.*; import java.util.*; import java.util.function.Supplier;
      """;

  /** One run of javac, and another without the programs that it refused. */
  static Compiled of(Map<String, String> programs, Path folder) throws IOException {
    Path sources = Files.createTempDirectory(folder, "sources");
    Map<String, Path> files = new TreeMap<>();
    for (Map.Entry<String, String> program : programs.entrySet()) {
      files.put(program.getKey(), write(sources, program.getValue()));
    }
    List<Path> library = new ArrayList<>();
    for (String source : Library.SOURCES) {
      library.add(write(sources, source));
    }
    while (true) {
      Path classes = Files.createTempDirectory(folder, "classes");
      List<Path> all = new ArrayList<>(library);
      all.addAll(files.values());
      List<Diagnostic<? extends JavaFileObject>> errors = errorsIn(all, classes);
      if (errors.isEmpty()) {
        URL[] path = {classes.toUri().toURL()};
        return new Compiled(
            new URLClassLoader(path, Compiled.class.getClassLoader()), List.copyOf(files.keySet()));
      }
      Set<Path> refused =
          errors.stream()
              .filter(error -> error.getCode().equals("compiler.err.proc.messager"))
              .map(error -> Path.of(error.getSource().toUri()))
              .collect(Collectors.toSet());
      assertThat(files.values().removeAll(refused)).as("%s", errors).isTrue();
    }
  }

  private static Path write(Path folder, String source) throws IOException {
    Matcher name = Pattern.compile("public \\w+ (\\w+)").matcher(source);
    assertThat(name.find()).isTrue();
    return Files.writeString(folder.resolve(name.group(1) + ".java"), HEADER + source);
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
      List<Path> sources, Path classes) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      List<String> options = List.of("-d", classes.toString(), "-Xmaxerrs", "9999");
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, said, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(List.of(new SchemaProcessor()));
      task.call();
    }
    return said.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }
}
