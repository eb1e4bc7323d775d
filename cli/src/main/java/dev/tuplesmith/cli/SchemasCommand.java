package dev.tuplesmith.cli;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.io.Terminal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "schemas",
    description = "Lists the schemas in a jar or a folder, or shows one.",
    footer = {
      "  java -jar tuplesmith-cli.jar schemas app.jar",
      "  java -jar tuplesmith-cli.jar schemas app.jar Order"
    })
final class SchemasCommand implements Runnable {
  private static final int FEW = 12;

  private final Terminal terminal;

  @Spec private @Nullable CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "BUILD",
      description = "A jar, a class folder or a history folder.")
  private Path path = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SCHEMA",
      description = "Show the versions with this name, simple name or fingerprint.")
  private @Nullable String wanted;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  SchemasCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<Version> all = Build.read(path).versions();
    List<Version> versions = all.stream().filter(this::isWanted).toList();
    if (versions.isEmpty()) {
      List<String> names = all.stream().map(Version::simpleName).distinct().toList();
      throw new ParameterException(
          requireNonNull(spec).commandLine(),
          "%s: no schema has the name or fingerprint %s. It has %s"
              .formatted(
                  path,
                  wanted,
                  names.size() <= FEW ? String.join(", ", names) : names.size() + " others"));
    }
    if (json) {
      terminal.json(versions.stream().map(SchemasCommand::asJson).toList());
    } else {
      versions.forEach(this::print);
    }
  }

  private boolean isWanted(Version version) {
    return wanted == null
        || ("." + version.name()).endsWith("." + wanted)
        || version.fingerprint().equalsIgnoreCase(wanted);
  }

  private void print(Version version) {
    terminal.line(
        "%s  %-8s  %s".formatted(version.fingerprint(), version.status(), version.name()));
    if (wanted != null) {
      version.schema().toString().lines().forEach(line -> terminal.line("  " + line));
      sensitive(version).forEach(field -> terminal.line("  sensitive: " + field));
    }
  }

  private static Map<String, Object> asJson(Version version) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put("schema", version.name());
    object.put("version", version.fingerprint());
    object.put("status", version.status().toString());
    object.put("fields", version.schema().root().names());
    object.put("sensitive", sensitive(version));
    object.put("descriptor", version.schema().toString());
    return object;
  }

  private static List<String> sensitive(Version version) {
    return version.sensitive().stream()
        .map(note -> "#" + note.definition() + " " + note.field())
        .distinct()
        .toList();
  }
}
