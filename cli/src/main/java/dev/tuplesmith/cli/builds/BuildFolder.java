package dev.tuplesmith.cli.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tuplesmith.cli.builds.Version.Status;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.FieldNote;
import dev.tuplesmith.internal.type.SchemaFiles;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the descriptors and their side files in a folder, or in the root of a jar. */
final class BuildFolder {
  private static final byte INTEGER_CONSTANT = 3;
  private static final int MAX_CLASS_BYTES = 16 << 20;

  private final Path root;
  private final String jarName;
  private final Path current;
  private final Path history;

  /** Takes what an error should put before the name of a file. */
  BuildFolder(Path root, String jarName) {
    this.root = root;
    this.jarName = jarName;
    // The user may have named META-INF/tuplesmith itself, or the history in it.
    Path usual = root.resolve(SchemaFiles.CURRENT);
    current = Files.isDirectory(usual) ? usual : root;
    history = current.resolve("history");
  }

  static Version loneDescriptor(Path file) {
    BuildFolder beside = new BuildFolder(file.toAbsolutePath().resolveSibling(""), "");
    return beside.version(beside.parse(file, Descriptor::parse), Status.RECORDED);
  }

  List<Version> versions() throws IOException {
    List<Descriptor> compiled = descriptorsIn(current);
    List<Descriptor> recorded = descriptorsIn(history);
    Set<Descriptor> all = new LinkedHashSet<>(compiled);
    all.addAll(recorded);
    boolean onlyHistory = !Files.isDirectory(current.resolve("names"));
    List<Version> versions = new ArrayList<>();
    for (Descriptor schema : all) {
      Status otherwise =
          onlyHistory || recorded.contains(schema) ? Status.RECORDED : Status.LEFTOVER;
      boolean written = compiled.contains(schema) && isWrittenByItsClass(schema);
      versions.add(version(schema, written ? Status.CURRENT : otherwise));
    }
    return versions;
  }

  private List<Descriptor> descriptorsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.matches(SchemaFiles.FINGERPRINT))
          .sorted()
          .map(name -> parse(folder.resolve(name), text -> Descriptor.parseFile(text, name)))
          .toList();
    }
  }

  /**
   * Goes by the generated class, since a build that was not clean keeps its drafts' descriptors.
   */
  private boolean isWrittenByItsClass(Descriptor schema) throws IOException {
    Path nameFile = root.resolve(SchemaFiles.NAMES + SchemaFiles.nameFile(schema.name()));
    if (!Files.exists(nameFile)) {
      return false;
    }
    String className = parse(nameFile, SchemaFiles::parseClassName);
    if (!className.chars().allMatch(BuildFolder::mayBeInClassName) || className.startsWith(".")) {
      throw new BadInput(jarName + nameFile + ": it does not name a class");
    }
    Path classFile = root.resolve(className.replace('.', '/') + ".class");
    if (!Files.isRegularFile(classFile)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(classFile)) {
      return new String(in.readNBytes(MAX_CLASS_BYTES), ISO_8859_1)
          .contains(constant(schema.fingerprint()));
    }
  }

  private static boolean mayBeInClassName(int unit) {
    return unit != '/' && unit != '\\' && unit != ':' && !Character.isISOControl(unit);
  }

  /** How a class file holds this number. One that fits a short is in the code, not in the pool. */
  private static String constant(int number) {
    byte[] entry = ByteBuffer.allocate(5).put(INTEGER_CONSTANT).putInt(number).array();
    return number == (short) number ? "" : new String(entry, ISO_8859_1);
  }

  private Version version(Descriptor schema, Status status) {
    List<FieldNote> sensitive = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Path beside : List.of(current, history)) {
      Path file = beside.resolve(SchemaFiles.SENSITIVE + schema.fileName());
      // Not exists, which is also false if we may not look. That must not reveal the fields.
      if (!Files.notExists(file)) {
        sensitive.addAll(parse(file, schema::parseNotes));
        texts.add(parse(file, text -> text));
      }
    }
    boolean recorded =
        status == Status.RECORDED || Files.exists(history.resolve(schema.fileName()));
    // Where a build or a recording put the descriptor, no file of marks means no marks.
    Path folder = current.toAbsolutePath().normalize();
    boolean knowsSecrets =
        !texts.isEmpty()
            || folder.endsWith(SchemaFiles.CURRENT)
            || folder.endsWith(SchemaFiles.HISTORY);
    return new Version(schema, status, recorded, knowsSecrets, sensitive, texts, reading(schema));
  }

  private @Nullable List<FieldNote> reading(Descriptor schema) {
    Path file = current.resolve(SchemaFiles.READING + schema.fileName());
    return Files.exists(file) ? parse(file, schema::parseNotes) : null;
  }

  private <T> T parse(Path file, Function<String, T> parser) {
    try (InputStream in = Files.newInputStream(file)) {
      return parser.apply(SchemaFiles.read(in));
    } catch (WireFormatException e) {
      throw new BadInput(jarName + file + ": " + e.getMessage());
    } catch (IOException e) {
      throw new BadInput(jarName + file, e);
    }
  }
}
