package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.cli.port.Port;
import dev.tuplesmith.cli.port.PortRequest;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "port",
    description =
        "Writes schemas for a surveyed topology, and rewrites its spouts and bolts to use them.",
    footer = {
      "  java -jar tuplesmith-cli.jar port /var/tmp/survey --package com.shop.streams \\",
      "    --source src/main/java --class-path 'lib/*'"
    })
final class PortCommand implements Runnable {
  private static final Path USUAL_SOURCES = Path.of("src", "main", "java");

  private final Terminal terminal;

  @Parameters(
      arity = "1..*",
      paramLabel = "SURVEY",
      description = "A folder for each topology, with the files of all its workers.")
  private List<Path> surveys = new ArrayList<>();

  @Mixin private PackageOption schemas = new PackageOption();

  @Option(
      names = "--source",
      required = true,
      paramLabel = "DIR",
      description = "A source folder. Repeat it for more. The schemas go under the first.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--class-path",
      required = true,
      paramLabel = "PATH",
      description = "What the source is compiled against, as javac takes it.")
  private String classPath = "";

  @Option(
      names = "--processor-path",
      paramLabel = "PATH",
      description = "Where the build's annotation processors are. The default is the class path.")
  private @Nullable String processorPath;

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description =
          "A folder of tests that must keep passing. The default is the src/test/java beside each src/main/java.")
  private List<Path> tests = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The source's encoding. The default is UTF-8.")
  private Charset encoding = UTF_8;

  @Option(
      names = "--dry-run",
      description = "Change no file. Print a unified diff, and the report on standard error.")
  private boolean dryRun;

  PortCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Port port =
        Port.plan(
            new PortRequest(
                surveys,
                schemas.name,
                sources,
                tests.isEmpty() ? usualTests() : tests,
                entriesOf(classPath),
                entriesOf(Objects.requireNonNullElse(processorPath, classPath)),
                encoding));
    if (dryRun) {
      terminal.verbatim(port.diff());
      port.report().forEach(terminal::error);
    } else {
      port.write();
      port.report().forEach(terminal::line);
    }
  }

  private List<Path> usualTests() {
    return sources.stream()
        .map(root -> root.toAbsolutePath().normalize())
        .filter(root -> root.endsWith(USUAL_SOURCES))
        .map(root -> root.resolve("../../test/java").normalize())
        .filter(Files::isDirectory)
        .toList();
  }

  /** An entry that ends in a star stands for the jars of its folder. */
  private static List<Path> entriesOf(String path) {
    List<Path> entries = new ArrayList<>();
    for (String entry : path.strip().split(File.pathSeparator, -1)) {
      if (entry.endsWith("*")) {
        Path folder = Path.of(entry.substring(0, entry.length() - 1));
        try (Stream<Path> files = Files.list(folder)) {
          files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(entries::add);
        } catch (IOException e) {
          throw new BadInput(folder, e);
        }
      } else if (!entry.isEmpty()) {
        entries.add(Path.of(entry));
      }
    }
    return entries;
  }
}
