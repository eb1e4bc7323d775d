package dev.tuplesmith.cli;

import dev.tuplesmith.cli.draft.Draft;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.internal.type.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "draft",
    description = "Writes a schema for each untyped stream of a surveyed topology.",
    footer = {
      "  java -jar tuplesmith-cli.jar draft /var/tmp/survey \\",
      "    --package com.shop.streams --out src/main/java"
    })
final class DraftCommand implements Runnable {
  private final Terminal terminal;

  @Mixin private SurveyFolders folders = new SurveyFolders();

  @Mixin private PackageOption schemas = new PackageOption();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The source folder to write under.")
  private Path out = Path.of("");

  @Option(names = "--force", description = "Overwrite files that are there.")
  private boolean force;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  DraftCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Draft draft = new Draft(folders.read(), schemas.name);
    Map<Path, String> sources = new LinkedHashMap<>();
    draft.sources().forEach((file, text) -> sources.put(out.resolve(file), text));
    write(sources);
    List<String> files = sources.keySet().stream().map(Path::toString).toList();
    if (json) {
      terminal.json(
          new TreeMap<>(
              Map.of("files", files, "leftOut", draft.leftOut(), "steps", draft.steps())));
    } else {
      print(files.isEmpty() ? "There is no untyped stream to draft." : "Wrote:", files);
      if (!draft.leftOut().isEmpty()) {
        print("Not drafted:", draft.leftOut());
      }
      if (!files.isEmpty()) {
        print("What to do next:", draft.steps());
      }
    }
  }

  private void print(String heading, List<String> lines) {
    terminal.line(heading);
    lines.forEach(line -> terminal.line("  " + line));
  }

  private void write(Map<Path, String> sources) {
    for (Path file : sources.keySet()) {
      if (!force && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(
            file + ": it is there already, so nothing was written. To overwrite it, pass --force.");
      }
    }
    try {
      for (Map.Entry<Path, String> source : sources.entrySet()) {
        WholeFiles.write(source.getKey(), source.getValue());
      }
    } catch (IOException e) {
      throw new BadInput(out, e);
    }
  }
}
