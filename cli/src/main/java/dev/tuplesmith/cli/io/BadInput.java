package dev.tuplesmith.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends a command with one line that names the cause. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  /** A failure to read or write this file, or one inside it. */
  public BadInput(Object file, IOException failure) {
    super(describe(file, failure), failure);
  }

  /** The commonest of these exceptions say only the file's name. */
  private static String describe(Object file, IOException failure) {
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + ": there is no such file or folder";
    } else if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    } else if (failure instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + ": a file stands where a folder is needed";
    }
    return failure instanceof FileSystemException
        ? String.valueOf(failure.getMessage())
        : file + ": " + failure.getMessage();
  }
}
