package dev.tuplesmith.cluster;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file through which workers report to whoever started them. An entry is one short append, so
 * several processes can write at once, and it survives its writer being killed.
 *
 * @param file an absolute path
 */
public record Journal(String file) implements Serializable {
  /**
   * What a process wrote.
   *
   * @param pid the writer's process id
   * @param cells the values, as text
   */
  public record Entry(long pid, List<String> cells) {
    /** One of the values. */
    public String text(int index) {
      return cells.get(index);
    }

    /** One of the values, which was a whole number. */
    public long number(int index) {
      return Long.parseLong(cells.get(index));
    }
  }

  /** The journal of this name in a folder. */
  public static Journal in(Path folder, String name) {
    return new Journal(folder.toAbsolutePath().resolve(name + ".tsv").toString());
  }

  /** Appends an entry. The values' text must hold no tab and no line break. */
  public void write(Object... cells) {
    String start = ProcessHandle.current().pid() + "\t";
    String line = Stream.of(cells).map(String::valueOf).collect(joining("\t", start, "\n"));
    try {
      Files.writeString(Path.of(file), line, CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The complete entries so far, oldest first. */
  public List<Entry> read() {
    String text = Files.exists(Path.of(file)) ? Logs.read(Path.of(file)) : "";
    return text.substring(0, text.lastIndexOf('\n') + 1)
        .lines()
        .map(line -> List.of(line.split("\t", -1)))
        .map(cells -> new Entry(Long.parseLong(cells.get(0)), cells.subList(1, cells.size())))
        .toList();
  }
}
