package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiles the folder {@code cases} under each compiler, against a jar of the folder {@code
 * library}. Each method of a {@code *Checks} class there that is not private is then a test.
 */
class CasesTest {
  private static final Map<Toolchain, Build> BUILDS = new EnumMap<>(Toolchain.class);

  @BeforeAll
  static void compile() throws IOException {
    for (Toolchain toolchain : Toolchain.values()) {
      Path library = new Project(toolchain).folder("library").compile().clean().jar();
      BUILDS.put(toolchain, new Project(toolchain).folder("cases").dependingOn(library).compile());
    }
  }

  @ParameterizedTest
  @EnumSource
  void generatedCodeDrawsNoWarning(Toolchain toolchain) {
    BUILDS.get(toolchain).clean();
  }

  /** Pinned, so that running this on each JDK shows that they all agree. */
  @ParameterizedTest
  @EnumSource
  void fingerprintsAreThePinnedOnes(Toolchain toolchain) throws Exception {
    List<String> lines = BUILDS.get(toolchain).schemas().stream().map(Build::describe).toList();

    Golden.assertLinesMatch("fingerprints", "fingerprints-0.3.0.txt", lines);
  }

  @TestFactory
  List<DynamicTest> checks() throws Exception {
    List<DynamicTest> tests = new ArrayList<>();
    for (Toolchain toolchain : Toolchain.values()) {
      ClassLoader loader = BUILDS.get(toolchain).load();
      for (String name : BUILDS.get(toolchain).classNames("Checks")) {
        Arrays.stream(loader.loadClass(name).getDeclaredMethods())
            .filter(method -> !Modifier.isPrivate(method.getModifiers()) && !method.isSynthetic())
            .sorted(Comparator.comparing(Method::getName))
            .map(check -> DynamicTest.dynamicTest(toolchain + " " + check, () -> run(check)))
            .forEach(tests::add);
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void run(Method check) throws Exception {
    Constructor<?> constructor = check.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    check.setAccessible(true);
    try {
      Wire.inWorker(check.getDeclaringClass(), () -> check.invoke(constructor.newInstance()));
    } catch (InvocationTargetException e) {
      throw new AssertionError(check.getName() + ": " + e.getCause(), e.getCause());
    }
  }
}
