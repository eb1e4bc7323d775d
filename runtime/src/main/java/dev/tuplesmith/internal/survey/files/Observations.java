package dev.tuplesmith.internal.survey.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The merged files of a survey. */
public final class Observations {
  public static final Observations NONE = new Observations(new Tally());

  private final Tally all;
  private final List<SeenStream> streams;

  private Observations(Tally all) {
    this.all = all;
    streams = all.all(Note.STREAM).stream().map(SeenStream::new).toList();
  }

  /** Takes files, and folders to search. Of two copies of one task's file, the later counts. */
  public static Observations read(List<Path> paths) throws IOException {
    Map<Path, Tally> byTask = new HashMap<>();
    for (Path path : paths) {
      for (Path file : SurveyFolder.filesIn(path)) {
        byTask.merge(
            file.getFileName(),
            SurveyFile.read(file),
            BinaryOperator.maxBy(Comparator.comparing(task -> task.countOf(Note.STREAM))));
      }
    }
    Tally all = new Tally();
    byTask.values().forEach(all::addAll);
    return new Observations(all);
  }

  /** By component and id. A stream whose fields changed between runs stands once for each list. */
  public List<SeenStream> streams() {
    return streams;
  }

  /** By id. A survey of format 1 has none. */
  public List<SeenComponent> components() {
    return all.all(Note.CODE).stream().map(SeenComponent::new).toList();
  }

  /** Null unless tuples were seen on this stream while it had these fields. */
  public @Nullable SeenStream find(String component, String id, List<String> fields) {
    Tally stream = all.find(Note.STREAM, SeenStream.namesOf(component, id, fields));
    return stream == null || stream.count() == 0 ? null : new SeenStream(stream);
  }

  /** A sentence for each stream that a schema was to be tried on, but that does not exist. */
  public List<String> unmatched() {
    return all.all(Note.UNMATCHED).stream()
        .map(
            line ->
                "'%s', stream '%s': no schema was tried, since there is no such stream"
                    .formatted(line.name(), line.names().get(1)))
        .toList();
  }

  public List<SeenType> types() {
    return all.all(Note.TYPE).stream().map(line -> new SeenType(line.name(), line)).toList();
  }

  /** What the workers knew of the class with this binary name. */
  public SeenType type(String name) {
    return new SeenType(name, Objects.requireNonNullElseGet(all.find(Note.TYPE, name), Tally::new));
  }
}
