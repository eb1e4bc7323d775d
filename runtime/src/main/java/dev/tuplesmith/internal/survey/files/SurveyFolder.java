package dev.tuplesmith.internal.survey.files;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds a survey's files in a folder that tasks may still be writing to. */
final class SurveyFolder extends SimpleFileVisitor<Path> {
  private final Path root;
  private final SortedSet<Path> found = new TreeSet<>();

  private SurveyFolder(Path root) {
    this.root = root;
  }

  static SortedSet<Path> filesIn(Path root) throws IOException {
    SurveyFolder folder = new SurveyFolder(root);
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder);
    if (folder.found.isEmpty()) {
      throw new IOException(
          "%s: it holds no %s file. Each worker writes to that folder on its own machine."
              .formatted(root, SurveyFile.SUFFIX));
    }
    return folder.found;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    // A link is seen as one only if it leads nowhere, which reading it then reports.
    if (isWanted(file) && !attributes.isOther()) {
      found.add(file);
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
    // A temporary file may be renamed after the folder was listed.
    if (failure instanceof NoSuchFileException && !isWanted(file)) {
      return FileVisitResult.CONTINUE;
    }
    throw failure;
  }

  private boolean isWanted(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    // macOS puts a hidden twin beside each file in an archive.
    return file.equals(root) || (name.endsWith(SurveyFile.SUFFIX) && !name.startsWith("."));
  }
}
