package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Processors that javac finds on a path, as in a build. */
class ClaimsTest {
  private static final Path OURS = Project.locationsOf(SchemaProcessor.class).get(0);

  /** A processor that notes each element with such an annotation. */
  private static Path other(String annotation) throws IOException {
    Path classes =
        new Project(Toolchain.JAVAC)
            .type(
                "q.Other",
                """
                import javax.annotation.processing.*;
                import javax.lang.model.element.TypeElement;
                @SupportedAnnotationTypes("%s")
                public class Other extends AbstractProcessor {
                  public javax.lang.model.SourceVersion getSupportedSourceVersion() {
                    return javax.lang.model.SourceVersion.latest();
                  }
                  public boolean process(Set<? extends TypeElement> found, RoundEnvironment round) {
                    found.forEach(each -> processingEnv.getMessager()
                        .printMessage(javax.tools.Diagnostic.Kind.NOTE, "saw " + each));
                    return false;
                  }
                }
                """
                    .formatted(annotation))
            .compile()
            .clean()
            .classes();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(Processor.class.getName()), "q.Other\n");
    return classes;
  }

  /** In a JVM of its own, since this one has other processors on its class path. */
  private static String javac(Path other, String... options) throws Exception {
    Path root =
        new Project(Toolchain.JAVAC)
            .type("p.A", "@StreamSchema interface A { @StreamField(\"b\") int a(); }")
            .root();
    List<Path> classPath = new ArrayList<>(Project.RUNTIME);
    classPath.addAll(Project.locationsOf(Nullable.class));
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/javac"));
    command.addAll(List.of("-cp", Project.joined(classPath), "-d", "classes", "src/p/A.java"));
    command.addAll(List.of("-processorpath", Project.joined(List.of(OURS, other))));
    command.addAll(List.of(options));
    Process javac =
        new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    String output = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(javac.waitFor()).as(output).isZero();
    assertThat(root.resolve("classes/p/ATuple.class")).exists();
    return output;
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.tuplesmith.annotations.StreamSchema", "dev.tuplesmith.*", "*"})
  void aLaterProcessorSeesOurAnnotations(String supported) throws Exception {
    assertThat(javac(other(supported))).contains("saw dev.tuplesmith.annotations.StreamSchema");
  }

  @Test
  void javacDoesNotWarnThatNoProcessorClaimedThem() throws Exception {
    assertThat(javac(other("com.example.*"), "-Xlint:processing", "-Werror")).isEmpty();
  }
}
