package dev.tuplesmith.compiler;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.tuplesmith.processor.SchemaProcessor;
import dev.tuplesmith.processor.internal.compilers.LintProcessor;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole generated files, to read as a user would. */
class GeneratedSourceTest {
  private static Compilation compilation;

  @BeforeAll
  static void compile() throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    for (String name : List.of("Order", "Click")) {
      Path file = Project.RESOURCES.resolve("cases/manual/" + name + ".java");
      sources.add(JavaFileObjects.forResource(file.toUri().toURL()));
    }
    List<Path> libraries = new ArrayList<>(Project.RUNTIME);
    libraries.addAll(Project.locationsOf(Nullable.class));
    compilation =
        Compiler.javac()
            .withProcessors(new SchemaProcessor(), lintProcessorAlone())
            .withClasspath(libraries.stream().map(Path::toFile).toList())
            .withOptions("-Xlint:all", "-Werror", "-Xdoclint:all,-missing")
            .compile(sources);
  }

  /** It would leave our annotations to the other processors on this JVM's class path. */
  private static Processor lintProcessorAlone() throws Exception {
    URL[] ours = {Project.locationsOf(LintProcessor.class).get(0).toUri().toURL()};
    return new URLClassLoader(ours, ClassLoader.getPlatformClassLoader())
        .loadClass(LintProcessor.class.getName())
        .asSubclass(Processor.class)
        .getConstructor()
        .newInstance();
  }

  @Test
  void isCleanUnderEveryWarning() {
    assertThat(compilation).succeededWithoutWarnings();
  }

  @ParameterizedTest
  @ValueSource(strings = {"OrderTuple", "ClickTuple"})
  void sourceIsTheGoldenOne(String name) throws IOException {
    JavaFileObject source = compilation.generatedSourceFile("manual." + name).orElseThrow();

    Golden.assertMatches(name + ".java", source.getCharContent(false).toString());
  }

  @Test
  void descriptorIsTheGoldenOne() throws IOException {
    assertThat(compilation)
        .generatedFile(StandardLocation.CLASS_OUTPUT, "META-INF/tuplesmith/8ab1a77d")
        .contentsAsString(UTF_8)
        .isEqualTo(Files.readString(Project.RESOURCES.resolve("golden/Order.descriptor")));
  }
}
