package dev.tuplesmith.cli.io;

import dev.tuplesmith.internal.survey.files.Observations;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;

/** Reads surveys for a command. */
public final class SurveyInput {
  private SurveyInput() {}

  /** Merges the files in these folders. */
  public static Observations read(List<Path> folders) {
    try {
      return Observations.read(folders);
    } catch (FileSystemException e) {
      throw new BadInput(folders, e);
    } catch (IOException e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }
}
