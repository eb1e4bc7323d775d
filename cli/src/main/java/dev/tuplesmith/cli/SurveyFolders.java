package dev.tuplesmith.cli;

import dev.tuplesmith.cli.io.SurveyInput;
import dev.tuplesmith.internal.survey.files.Observations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The arguments of the commands that read one topology's survey. */
final class SurveyFolders {
  @Parameters(
      arity = "1..*",
      paramLabel = "FOLDER",
      description = "The survey's files, from all workers.")
  private List<Path> folders = new ArrayList<>();

  Observations read() {
    return SurveyInput.read(folders);
  }
}
