package dev.tuplesmith;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class PackagesTest {
  /** The runtime, the annotations and the processor. */
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/shaded/"))
          .importPackages("dev.tuplesmith");

  @Test
  void theProcessorHasNoCircle() {
    slices().matching("dev.tuplesmith.processor.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theModelAndTheWritersNeverSeeElements() {
    noClasses()
        .that()
        .resideInAnyPackage("..processor.model", "..processor.generate")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.lang.model.type", "javax.lang.model.util", "..processor.parse")
        .check(PRODUCT);
  }

  @Test
  void nothingUsesTheInsidesOfTheJdk() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("sun..", "com.sun.tools..", "jdk.internal..")
        .check(PRODUCT);
  }
}
