package dev.tuplesmith;

import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import dev.tuplesmith.internal.type.HistoryFolder;
import dev.tuplesmith.internal.type.SchemaFiles;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * The recorded versions of a project's schemas, kept in its resources under {@code
 * META-INF/tuplesmith/history}. A build can read the stored frames of every version recorded there.
 * Run {@link #main} before each release, and call {@link #verify} from a test.
 */
public final class SchemaHistory {
  private static final String DEFAULT_RESOURCES = "src/main/resources";
  private static final String USAGE =
      "Usage: dev.tuplesmith.SchemaHistory [resource folder, by default " + DEFAULT_RESOURCES + "]";

  private SchemaHistory() {}

  /**
   * Checks that today's schemas can read the frames of every version recorded on the class path.
   *
   * @throws IllegalStateException with each change that strands stored data and the way out, or if
   *     nothing is recorded
   */
  public static void verify() {
    ClassLoader loader = Catalog.contextLoader();
    List<Integer> recorded = DescriptorFiles.recordedFingerprints(loader);
    if (recorded.isEmpty()) {
      throw new IllegalStateException(
          "No schema is recorded in %s, so there is nothing to check. Run %s to record them."
              .formatted(DescriptorFiles.HISTORY, SchemaHistory.class.getName()));
    }
    List<String> report = new ArrayList<>();
    for (int fingerprint : recorded) {
      List<String> problems = problemsOf(loader, fingerprint);
      if (!problems.isEmpty()) {
        report.add(DescriptorFiles.HISTORY + HexFormat.of().toHexDigits(fingerprint));
        problems.forEach(problem -> report.add("  " + problem));
      }
    }
    if (!report.isEmpty()) {
      throw new IllegalStateException(
          "This build cannot read all that earlier builds stored.\n"
              + String.join("\n", report)
              + "\nIf no data of a version is left, delete its file and build from clean.");
    }
  }

  private static List<String> problemsOf(ClassLoader loader, int fingerprint) {
    try {
      return Catalog.version(loader, fingerprint).reader().problems();
    } catch (WireFormatException e) {
      return List.of(e.getMessage());
    }
  }

  /**
   * Records the current version of every schema on the class path. It only ever adds.
   *
   * @param args the project's resource folder, if that is not {@code src/main/resources}
   */
  public static void main(String[] args) {
    try {
      record(List.of(args), System.out);
    } catch (IOException | IllegalArgumentException | WireFormatException e) {
      System.err.println(e instanceof IOException ? "Cannot record: " + e : e.getMessage());
      System.exit(1);
    }
  }

  static void record(List<String> args, PrintStream log) throws IOException {
    HistoryFolder history = new HistoryFolder(resourceFolder(args));
    ClassLoader loader = Catalog.contextLoader();
    List<Descriptor> current = currentDescriptors(loader);
    int added = 0;
    for (Descriptor descriptor : current) {
      String sensitive = SchemaFiles.CURRENT + SchemaFiles.SENSITIVE + descriptor.fileName();
      if (history.add(descriptor, SchemaFiles.readAll(loader, sensitive, text -> text))) {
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
  private static List<Descriptor> currentDescriptors(ClassLoader loader) {
    List<Descriptor> current = new ArrayList<>();
    for (String generated : DescriptorFiles.generatedClasses(loader)) {
      Schema<?> schema = Schema.of(Catalog.schemaOf(loader, generated));
      schema.verify();
      current.add(DescriptorFiles.find(loader, schema.fingerprint()));
    }
    if (current.isEmpty()) {
      throw new IllegalArgumentException(
          "There is no schema on the class path. Compile the project first, with the processor.");
    }
    return current;
  }
}
