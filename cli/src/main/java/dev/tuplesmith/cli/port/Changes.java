package dev.tuplesmith.cli.port;

import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.port.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** New and changed files, beside the source as it was read. */
final class Changes {
  private static final int CONTEXT_LINES = 3;

  private final Map<Path, SourceFile> before = new LinkedHashMap<>();
  private final List<SourceFile> changed;
  private final Charset encoding;

  Changes(List<SourceFile> sources, List<SourceFile> changed, Charset encoding) {
    sources.forEach(file -> before.put(file.path(), file));
    this.changed = changed.stream().sorted(Comparator.comparing(SourceFile::path)).toList();
    this.encoding = encoding;
  }

  /** All of the source as it would be. */
  List<SourceFile> result() {
    Map<Path, SourceFile> after = new LinkedHashMap<>(before);
    changed.forEach(file -> after.put(file.path(), file));
    return List.copyOf(after.values());
  }

  byte[] diff() {
    StringBuilder diff = new StringBuilder();
    for (SourceFile file : changed) {
      SourceFile old = before.get(file.path());
      String name =
          Path.of("")
              .toAbsolutePath()
              .relativize(file.path().toAbsolutePath().normalize())
              .toString()
              .replace(File.separatorChar, '/');
      List<String> oldLines = old == null ? List.of() : linesOf(old);
      UnifiedDiffUtils.generateUnifiedDiff(
              old == null ? null : "a/" + name,
              "b/" + name,
              oldLines,
              DiffUtils.diff(oldLines, linesOf(file)),
              CONTEXT_LINES)
          .forEach(line -> diff.append(line).append('\n'));
    }
    return diff.toString().getBytes(encoding);
  }

  /** A carriage return stays in its line, as the tools that apply a diff expect. */
  private static List<String> linesOf(SourceFile file) {
    List<String> lines = new ArrayList<>(List.of(file.text().split("\n", -1)));
    String rest = lines.remove(lines.size() - 1);
    if (!rest.isEmpty()) {
      lines.add(rest + "\n\\ No newline at end of file");
    }
    return lines;
  }

  /** All that can well fail is done before the first file is replaced. */
  void write() {
    Map<Path, Path> drafts = new LinkedHashMap<>();
    Deque<Path> temporary = new ArrayDeque<>();
    Deque<SourceFile> replaced = new ArrayDeque<>();
    try {
      for (SourceFile file : changed) {
        drafts.put(file.path(), draft(file, temporary));
      }
      for (SourceFile file : changed) {
        Files.move(
            requireNonNull(drafts.get(file.path())),
            targetOf(file),
            StandardCopyOption.ATOMIC_MOVE);
        replaced.push(file);
      }
    } catch (IOException e) {
      undo(replaced, temporary);
      throw new BadInput("No file was changed", e);
    }
  }

  /** A link stays a link. */
  private Path targetOf(SourceFile file) throws IOException {
    return before.containsKey(file.path())
        ? file.path().toRealPath()
        : file.path().toAbsolutePath();
  }

  private Path draft(SourceFile file, Deque<Path> temporary) throws IOException {
    Path target = targetOf(file);
    makeFolder(requireNonNull(target.getParent()), temporary);
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    temporary.push(draft);
    SourceFile old = before.get(file.path());
    if (old != null) {
      if (!Arrays.equals(Files.readAllBytes(target), old.text().getBytes(encoding))) {
        throw new IOException(file.path() + " was edited in the meantime");
      }
      // This keeps its permissions.
      Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
    }
    return Files.write(draft, file.text().getBytes(encoding));
  }

  private static void makeFolder(Path folder, Deque<Path> made) throws IOException {
    if (!Files.isDirectory(folder)) {
      makeFolder(requireNonNull(folder.getParent()), made);
      made.push(Files.createDirectory(folder));
    }
  }

  private void undo(Deque<SourceFile> replaced, Deque<Path> temporary) {
    try {
      for (SourceFile file : replaced) {
        SourceFile old = before.get(file.path());
        if (old == null) {
          Files.delete(file.path());
        } else {
          Files.write(file.path(), old.text().getBytes(encoding));
        }
      }
      for (Path path : temporary) {
        Files.deleteIfExists(path);
      }
    } catch (IOException e) {
      throw new BadInput("Writing failed, and so did putting the files back", e);
    }
  }
}
