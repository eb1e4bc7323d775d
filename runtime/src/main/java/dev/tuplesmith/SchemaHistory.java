package dev.tuplesmith;

import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.Definition;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.frame.History;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import dev.tuplesmith.internal.type.HistoryFolder;
import dev.tuplesmith.internal.type.Review;
import dev.tuplesmith.internal.type.SchemaFiles;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The recorded versions of a project's schemas, kept in its resources under {@code
 * META-INF/tuplesmith/history}. A build can read the stored frames of every version recorded there.
 * Run {@link #main} before each release, and {@link #verify} in each build, as the Maven plugin's
 * goals {@code record} and {@code check} do.
 */
public final class SchemaHistory {
  private static final String DEFAULT_RESOURCES = "src/main/resources";
  private static final String USAGE =
      "Usage: dev.tuplesmith.SchemaHistory [--check | resource folder, by default "
          + DEFAULT_RESOURCES
          + "]";

  private SchemaHistory() {}

  /**
   * Checks that today's schemas lose nothing of any version that is recorded on the class path. It
   * prints what it cannot see into, and the fields that are no longer read.
   *
   * @return the lines that it printed
   * @throws IllegalStateException with each change that strands or may lose stored data and the way
   *     out, or if nothing is recorded though a schema may be stored
   */
  public static List<String> verify() {
    ClassLoader loader = Catalog.contextLoader();
    List<Integer> recorded = DescriptorFiles.recordedFingerprints(loader);
    if (recorded.isEmpty() && !storesNothing(loader)) {
      throw new IllegalStateException(
          "No schema is recorded in %s, so there is nothing to check. Run mvn tuplesmith:record, or the class %s."
              .formatted(DescriptorFiles.HISTORY, SchemaHistory.class.getName()));
    }
    List<String> report = new ArrayList<>();
    Set<String> remarks = new TreeSet<>();
    for (int fingerprint : recorded) {
      List<String> problems = problemsOf(loader, fingerprint, remarks);
      if (!problems.isEmpty()) {
        report.add(DescriptorFiles.HISTORY + HexFormat.of().toHexDigits(fingerprint));
        problems.forEach(problem -> report.add("  " + problem));
      }
    }
    remarks.forEach(System.out::println);
    if (!report.isEmpty()) {
      throw new IllegalStateException(
          "This build cannot read all that earlier builds stored.\n"
              + String.join("\n", report)
              + "\nIf no data of a version is left, delete its file and build from clean.");
    }
    return List.copyOf(remarks);
  }

  private static boolean storesNothing(ClassLoader loader) {
    return !DescriptorFiles.generatedClasses(loader).isEmpty()
        && currentSchemas(loader).stream().noneMatch(History::isStored);
  }

  private static List<String> problemsOf(ClassLoader loader, int fingerprint, Set<String> remarks) {
    try {
      Descriptor recorded = DescriptorFiles.find(loader, fingerprint);
      Definition<?> schema = Catalog.schemaNamed(loader, recorded.name());
      History history = new History(schema);
      if (!history.isStored()) {
        return List.of();
      }
      Catalog.verify(schema);
      Review review = history.review(recorded).orElseThrow(() -> lacksNotes(schema));
      remarks.addAll(review.remarks());
      return Stream.of(
              new FrameReader<>(recorded, schema.codec()).problems(),
              review.breaks(),
              history.changedMessages(loader, recorded))
          .flatMap(List::stream)
          .toList();
    } catch (WireFormatException e) {
      return List.of(e.getMessage());
    }
  }

  private static WireFormatException lacksNotes(Definition<?> schema) {
    return new WireFormatException(
        "The build does not list the aliases and defaults of %s. Make sure that it keeps %s whole."
            .formatted(schema, SchemaFiles.CURRENT));
  }

  /**
   * Records the current version of every schema on the class path that may be stored. It only ever
   * adds.
   *
   * @param args the project's resource folder, if that is not {@code src/main/resources}; or {@code
   *     --check}, to record nothing and {@link #verify} instead
   */
  public static void main(String[] args) {
    try {
      if (List.of(args).equals(List.of("--check"))) {
        verify();
        System.out.println("No breaks.");
      } else {
        record(List.of(args), System.out);
      }
    } catch (IOException
        | IllegalArgumentException
        | IllegalStateException
        | WireFormatException e) {
      System.err.println(e instanceof IOException ? "Cannot record: " + e : e.getMessage());
      System.exit(1);
    }
  }

  static void record(List<String> args, PrintStream log) throws IOException {
    HistoryFolder history = new HistoryFolder(resourceFolder(args));
    ClassLoader loader = Catalog.contextLoader();
    List<History> current = currentSchemas(loader).stream().filter(History::isStored).toList();
    int added = 0;
    for (History schema : current) {
      Descriptor descriptor = schema.current();
      String sensitive = SchemaFiles.CURRENT + SchemaFiles.SENSITIVE + descriptor.fileName();
      boolean isNew = history.add(descriptor, SchemaFiles.readAll(loader, sensitive, text -> text));
      if (history.addLines(SchemaFiles.MESSAGES, descriptor, schema.messageLines()) || isNew) {
        log.println("Recorded " + descriptor.name() + " as " + descriptor.fileName());
        added++;
      }
    }
    log.println(added + " new, " + (current.size() - added) + " already in " + history);
  }

  private static Path resourceFolder(List<String> args) {
    if (args.size() > 1 || args.stream().anyMatch(arg -> arg.startsWith("-"))) {
      throw new IllegalArgumentException(USAGE);
    }
    return Path.of(args.isEmpty() ? DEFAULT_RESOURCES : args.get(0));
  }

  /** Goes by the classes, since a build that was not clean may hold descriptors of its drafts. */
  private static List<History> currentSchemas(ClassLoader loader) {
    List<History> current = new ArrayList<>();
    for (String generated : DescriptorFiles.generatedClasses(loader)) {
      Definition<?> schema = Catalog.schemaOf(loader, generated);
      Catalog.verify(schema);
      current.add(new History(schema));
    }
    if (current.isEmpty()) {
      throw new IllegalArgumentException(
          "There is no schema on the class path. Compile the project first, with the processor.");
    }
    return current;
  }
}
