package dev.tuplesmith.processor.internal.compilers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** The compiler and the build tool that run the processor, and how they differ from others. */
public final class Host {
  private static final int FIRST_JAVAC_WITH_TYPE_ANNOTATIONS = 22;
  private static final String JAVAC = "com.sun.tools.javac.";

  private final ProcessingEnvironment environment;

  public Host(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  public boolean isJavac() {
    return environment.getElementUtils().getClass().getName().startsWith(JAVAC);
  }

  /** Whether no build tool has wrapped javac's environment, so that {@code Trees} takes it. */
  boolean offersTrees() {
    return environment.getClass().getName().startsWith(JAVAC);
  }

  boolean isGradle() {
    return environment.getClass().getName().startsWith("org.gradle.");
  }

  /** Gradle compares the classes of other projects with their members sorted (GradleIT). */
  public boolean ignoresOrderInOtherProjects() {
    return isGradle();
  }

  /** Gradle removes a class with its source (GradleIT). */
  public boolean leavesNoStaleClasses() {
    return isGradle();
  }

  /** Those of a class file (SeparateCompilationTest.whatAClassFileHidesIsNotGuessed). */
  public boolean hidesTypeAnnotations() {
    return isJavac() && Runtime.version().feature() < FIRST_JAVAC_WITH_TYPE_ANNOTATIONS;
  }

  /**
   * Only javac is known to list a class file's methods in the order of their declaration
   * (SeparateCompilationTest.whatAClassFileHidesIsNotGuessed).
   */
  public boolean keepsOrderOfMethods() {
    return isJavac();
  }

  /**
   * ECJ would go on to compile a placeholder, and the code that uses it
   * (ErrorsTest.theCauseDoesNotDrownInErrorsOfCodeThatUsesTheSchema).
   */
  public boolean stopsAfterProcessorError() {
    return isJavac();
  }

  /**
   * ECJ shows neither file nor line for a message on a record, or on a member of one
   * (ErrorsTest.oneCompileReportsEachErrorOnceAndOnItsLine).
   */
  public boolean showsLinesIn(TypeElement type) {
    return isJavac() || type.getKind() != ElementKind.RECORD;
  }

  /** The text of a resource that an earlier compilation left in the output folder. */
  public Optional<String> readEarlierResource(String file) {
    try (InputStream in =
        environment
            .getFiler()
            .getResource(StandardLocation.CLASS_OUTPUT, "", file)
            .openInputStream()) {
      return Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException | RuntimeException notThere) {
      // Compilers differ in how they say that there is no such file.
      return Optional.empty();
    }
  }

  /**
   * Only when javac compiles several modules at once does it take a module's name, and need it
   * (ModulesTest.oneOfSeveralModulesGetsItsOwnDescriptor).
   */
  public FileObject createResource(String module, String file, TypeElement origin)
      throws IOException {
    Filer filer = environment.getFiler();
    try {
      return filer.createResource(StandardLocation.CLASS_OUTPUT, "", file, origin);
    } catch (FilerException severalModules) {
      return filer.createResource(StandardLocation.CLASS_OUTPUT, module + "/", file, origin);
    }
  }
}
