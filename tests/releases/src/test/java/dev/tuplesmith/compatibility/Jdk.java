package dev.tuplesmith.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs javac and java as processes, where today's classes cannot stand in for a release's. */
final class Jdk {
  private static final int PATIENCE_MINUTES = 5;
  private static final List<String> JAVA =
      List.of(tool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  /** How a process ended, and all that it printed. */
  record Outcome(String what, int status, String output) {
    void assertSucceeded() {
      assertThat(status).withFailMessage("%s failed:%n%s", what, output).isZero();
    }
  }

  /** A folder of classes, and what the compiler printed. */
  record Compiled(Path classes, String output) {}

  private Jdk() {}

  static Compiled compile(Jars jars, Collection<Path> sources) throws IOException {
    Path classes = Folders.create("classes-" + jars.name());
    List<String> command = new ArrayList<>();
    command.addAll(List.of(tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"));
    command.addAll(List.of("-encoding", "UTF-8", "-d", classes.toString()));
    command.addAll(List.of("-processorpath", jars.processor().toString()));
    command.addAll(List.of("-cp", jars.classPath(List.of())));
    sources.forEach(source -> command.add(source.toString()));
    Outcome outcome = start("Compiling with the jars of " + jars.name(), command);
    outcome.assertSucceeded();
    return new Compiled(classes, outcome.output());
  }

  static Outcome run(Jars jars, List<Path> program, String... mainAndArguments) throws IOException {
    List<String> command = new ArrayList<>(JAVA);
    command.add("-Djava.io.tmpdir=" + Folders.create("tmp"));
    command.add("-Dlog4j2.configurationFile=" + Jdk.class.getResource("/log4j2-test.properties"));
    // Storm's persistent windows need this.
    command.add("--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED");
    command.addAll(List.of("-cp", jars.classPath(program)));
    command.addAll(List.of(mainAndArguments));
    String what = String.join(" ", mainAndArguments) + " on the runtime of " + jars.name();
    return start(what, command);
  }

  static Outcome runJar(Path jar, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>(JAVA);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(arguments);
    return start(jar.getFileName() + " " + String.join(" ", arguments), command);
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  private static Outcome start(String what, List<String> command) throws IOException {
    Path folder = Folders.create("process");
    Path log = folder.resolve("output.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    process.onExit().completeOnTimeout(process, PATIENCE_MINUTES, TimeUnit.MINUTES).join();
    int status = process.destroyForcibly().onExit().join().exitValue();
    return new Outcome(what, status, new String(Files.readAllBytes(log), UTF_8));
  }
}
