package dev.tuplesmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the runtime to its rules for packages. */
class RoomsTest {
  private static final int MAX_FILES = 25;

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .importUrl(Schema.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void thePackagesFormNoCircle() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(RUNTIME);
  }

  @Test
  void theModelOfTypesNeedsNoCodec() {
    noClasses()
        .that()
        .resideInAPackage("..internal.type")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.codec..", "org.apache.storm..")
        .check(RUNTIME);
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
        .resideOutsideOfPackage("..internal.storm..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.storm.daemon..",
            "org.apache.storm.executor..",
            "org.apache.storm.serialization.types")
        .check(RUNTIME);
  }
}
