package dev.tuplesmith.cli;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.builds.Modules;
import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.internal.type.HistoryFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "record",
    description = "Adds a build's current schemas to the history. It deletes nothing.",
    footer = {
      "  mvn compile && java -jar tuplesmith-cli.jar record",
      "  java -jar tuplesmith-cli.jar record old.jar --into src/main/resources"
    })
final class RecordCommand implements Runnable {
  private record Job(Version version, HistoryFolder history) {}

  private final Terminal terminal;

  @Parameters(
      paramLabel = "PATH",
      defaultValue = ".",
      description = {
        "The folder of a compiled Maven or Gradle project, by default this one. Each module is"
            + " recorded in its own src/main/resources.",
        "With --into, also a jar or a class folder."
      })
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--into",
      paramLabel = "RESOURCES",
      description = "Record all of them in this resource folder.")
  private @Nullable Path into;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  RecordCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    // All is read before anything is written, so a bad build changes nothing.
    List<Job> jobs =
        paths.stream()
            .flatMap(path -> jobsFor(path).stream())
            .filter(job -> job.version.isStored())
            .toList();
    List<Map<String, Object>> results = new ArrayList<>();
    int added = 0;
    for (Job job : jobs) {
      boolean isNew = record(job);
      added += isNew ? 1 : 0;
      results.add(asJson(job, isNew));
      if (isNew && !json) {
        terminal.line(
            "Recorded %s as %s in %s"
                .formatted(job.version.name(), job.version.fingerprint(), job.history));
      }
    }
    if (json) {
      terminal.json(results);
    } else {
      terminal.line(added + " new, " + (jobs.size() - added) + " already recorded");
    }
  }

  private List<Job> jobsFor(Path path) {
    List<Job> jobs = new ArrayList<>();
    List<Modules.Module> modules = Modules.under(path);
    for (Modules.Module module : modules) {
      jobs.addAll(jobsFor(module.classes(), into != null ? into : module.resources()));
    }
    if (modules.isEmpty()) {
      if (into == null) {
        throw new BadInput(
            path
                + ": it holds no compiled module with schemas. Compile the project first. For a jar"
                + " or a class folder, name the resource folder with --into.");
      }
      jobs.addAll(jobsFor(path, into));
    }
    if (jobs.isEmpty()) {
      throw new BadInput(path + ": it holds no compiled schema, so there is nothing to record");
    }
    return jobs;
  }

  private static List<Job> jobsFor(Path build, Path resources) {
    List<Version> current = Build.read(build).current();
    try {
      return current.stream().map(each -> new Job(each, new HistoryFolder(resources))).toList();
    } catch (IllegalArgumentException noSuchModule) {
      throw new BadInput(String.valueOf(noSuchModule.getMessage()));
    }
  }

  private static boolean record(Job job) {
    try {
      return job.history.add(job.version.schema(), job.version.sensitiveFiles());
    } catch (IOException e) {
      throw new BadInput(job.history, e);
    }
  }

  private static Map<String, Object> asJson(Job job, boolean isNew) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put("schema", job.version.name());
    object.put("version", job.version.fingerprint());
    object.put("history", job.history.toString());
    object.put("new", isNew);
    return object;
  }
}
