package dev.tuplesmith.cli;

import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.Summary;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "survey",
    description = "Says what each stream of a surveyed topology carried, and what did not fit.",
    footer = "  java -jar tuplesmith-cli.jar survey /var/tmp/survey")
final class SurveyCommand implements Runnable {
  private final Terminal terminal;

  @Mixin private SurveyFolders folders = new SurveyFolders();

  @Option(
      names = "--json",
      description = "Print JSON, with an object for each line of the merged files.")
  private boolean json;

  SurveyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Observations survey = folders.read();
    if (json) {
      terminal.json(survey.streams().stream().map(stream -> asJson(stream.tally())).toList());
    } else {
      Summary.of(survey).forEach(terminal::line);
    }
  }

  private static Map<String, Object> asJson(Tally line) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put(line.note().toString(), line.names());
    object.put("count", line.count());
    object.put("lines", line.children().stream().map(SurveyCommand::asJson).toList());
    return object;
  }
}
