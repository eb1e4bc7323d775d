package dev.tuplesmith.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.internal.type.SchemaFiles;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/**
 * Runs the module's own {@link SchemaHistory}. It loads the schemas' classes, which run the user's
 * code, so it gets a JVM of its own.
 */
record HistoryCommand(List<Path> classPath, Log log) {
  void run(String argument) throws IOException, MojoFailureException {
    if (!hasSchemasOrHistory()) {
      log.info("There is no schema on this module's class path.");
      return;
    }
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
            SchemaHistory.class.getName(),
            argument);
    // A command line may be too short for it.
    java.environment()
        .put(
            "CLASSPATH",
            classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    Process process = java.redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.onExit().join().exitValue() != 0) {
      throw new MojoFailureException(printed);
    }
    printed.lines().forEach(log::info);
  }

  /** A parent's goals run in every module, also in those that have nothing to do with Storm. */
  private boolean hasSchemasOrHistory() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    try (URLClassLoader module = new URLClassLoader(urls.toArray(URL[]::new))) {
      return module.findResource(SchemaFiles.CURRENT) != null;
    }
  }
}
