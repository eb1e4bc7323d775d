package dev.tuplesmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the runtime to its table of packages. */
class RoomsTest {
  /**
   * Each room, and the rooms that it may use. Those stand above it, so there can be no cycle. A
   * name with a plus brings all that that room may use. A room is a package, named without {@code
   * dev.tuplesmith.} and {@code internal.}; see {@link #WIRE} for the exception.
   */
  private static final String TABLE =
      """
      value
      bytes           value+
      wire:codec      bytes+
      codec           wire:codec+
      shared          codec+
      classes         shared+
      adapters        classes+
      json.tree       wire:codec+
      message         adapters+ json.tree
      open            message+
      descriptor      open+
      evolution       descriptor+
      wire            evolution+
      storm           wire
      kryo            wire+
      json            wire+
      root            wire+ json kryo storm
      declaration     root wire wire:codec value storm
      grouping        declaration+ wire+ kryo
      dispatch        declaration+
      context         declaration+
      survey.files    descriptor
      batch           declaration+
      check.report
      check.types     root wire+ kryo survey.files
      check.wiring    context+ grouping check.report survey.files batch
      check           check.wiring+ check.types+ json
      batch.plan      check.wiring+
      survey.recording check.types+ check.wiring storm batch
      survey          survey.recording survey.files root batch
      topology        batch batch.plan survey survey.files check check.report check.wiring dispatch grouping+ json
      state           root wire+ json
      stateful        topology state dispatch+
      watch           context+ wire+ kryo
      harness         watch+ batch
      testing         harness+
      """;

  /**
   * Generated code names the classes of {@code wire}, so they stay together, though they belong to
   * three rooms. {@code LoadedType}, of {@code codec}, serves the lower of them too.
   */
  private static final Map<String, String> WIRE =
      Map.ofEntries(
          Map.entry("Kind", "value"),
          Map.entry("InvalidValueException", "value"),
          Map.entry("WireFormatException", "value"),
          Map.entry("Codec", "wire:codec"),
          Map.entry("StructCodec", "wire:codec"),
          Map.entry("SnapshotList", "wire:codec"),
          Map.entry("SnapshotSet", "wire:codec"),
          Map.entry("SnapshotMap", "wire:codec"),
          Map.entry("Snapshots", "wire:codec"),
          Map.entry("Field", "wire:codec"),
          Map.entry("LoadedRecord", "wire:codec"),
          Map.entry("LoadedType", "wire:codec"),
          Map.entry("WireReader", "wire:codec"),
          Map.entry("WireWriter", "wire:codec"));

  private static final int MAX_FILES = 25;

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .importUrl(Schema.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachPackageUsesOnlyWhatTheTableAllows() {
    Map<String, Set<String>> allowed = allowed();
    Set<String> trespasses = new TreeSet<>();
    for (JavaClass type : RUNTIME) {
      String room = roomOf(type);
      assertThat(allowed.keySet()).as("the table's rooms").contains(room);
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (RUNTIME.contain(used.getName()) && !allowed.get(room).contains(roomOf(used))) {
          trespasses.add(
              "%s may not use %s: %s uses %s"
                  .formatted(room, roomOf(used), type.getName(), used.getName()));
        }
      }
    }
    assertThat(trespasses).isEmpty();
  }

  @Test
  void noPackageHasTooManyFiles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(
              files.filter(Files::isRegularFile).collect(groupingBy(Path::getParent, counting())))
          .isNotEmpty()
          .allSatisfy(
              (folder, count) ->
                  assertThat(count).as("files in %s", folder).isLessThanOrEqualTo(MAX_FILES));
    }
  }

  @Test
  void onlyOnePackageKnowsStormsDaemonsAndItsListSerializer() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..internal.storm")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.storm.daemon..",
            "org.apache.storm.executor..",
            "org.apache.storm.serialization.types")
        .check(RUNTIME);
  }

  @Test
  void generatedCodeNamesNothingInternal() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("target/generated-test-sources"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(linesThatNameInternal(file)).as("%s", file).isEmpty());
    }
  }

  /** A test's own schema may stand in an internal package, which its generated class then names. */
  private static List<String> linesThatNameInternal(Path file) throws IOException {
    String own =
        file.getParent()
            .toString()
            .replace(File.separatorChar, '.')
            .replaceFirst(".*?\\.(?=dev\\.)", "");
    return Files.readAllLines(file).stream()
        .filter(
            line ->
                (own.contains(".internal") ? line.replace(own, "") : line)
                    .contains("tuplesmith.internal"))
        .toList();
  }

  private static Map<String, Set<String>> allowed() {
    Map<String, Set<String>> allowed = new HashMap<>();
    for (String line : TABLE.lines().toList()) {
      List<String> names = List.of(line.split(" +"));
      Set<String> uses = new HashSet<>(Set.of(names.get(0)));
      for (String name : names.subList(1, names.size())) {
        String room = name.replace("+", "");
        assertThat(allowed.keySet()).as("the rooms above %s", names.get(0)).contains(room);
        uses.addAll(name.endsWith("+") ? allowed.get(room) : Set.of(room));
      }
      assertThat(allowed.put(names.get(0), uses))
          .as("an earlier line for %s", names.get(0))
          .isNull();
    }
    return allowed;
  }

  private static String roomOf(JavaClass type) {
    String room = type.getPackageName().replaceFirst("dev\\.tuplesmith\\.?(internal\\.)?", "");
    if (room.equals("wire") || room.equals("codec")) {
      return WIRE.getOrDefault(type.getName().replaceAll(".*\\.|\\$.*", ""), room);
    }
    return room.isEmpty() ? "root" : room;
  }
}
