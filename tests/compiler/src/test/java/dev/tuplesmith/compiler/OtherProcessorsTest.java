package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OtherProcessorsTest {
  /** Generates the class {@code p.Later} in the first round. */
  @SupportedAnnotationTypes("*")
  private static final class Generator extends AbstractProcessor {
    private final String declaration;
    private boolean done;

    Generator(String declaration) {
      this.declaration = declaration;
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("p.Later").openWriter()) {
          out.write("package p; import org.jspecify.annotations.Nullable; " + declaration);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  private static Build compile(Toolchain toolchain, String schema, String later)
      throws IOException {
    return new Project(toolchain)
        .type("p.Event", schema)
        .processors(new Generator(later), new SchemaProcessor())
        .compile();
  }

  @ParameterizedTest
  @EnumSource
  void aSchemaWaitsForTheTypeOfAField(Toolchain toolchain) throws Exception {
    Build build =
        compile(
            toolchain,
            """
            @StreamSchema interface Event {
              @Nullable Later one();
              List<@Nullable Later> many();
              Holder holder();
              record Holder(@Nullable Later inside) {}
            }
            """,
            "record Later(int id) {}");
    Schema<?> schema = build.schema("p.EventTuple");

    assertThat(Wire.typesOf(schema)).containsExactly("Later?", "List<Later?>", "Holder");
    assertThat(schema.codec().parts().get(2).parts()).hasToString("[Later?]");
    new Wire<>(schema).assertRandomValuesComeBack(1, 5);
  }

  @ParameterizedTest
  @EnumSource
  void aSchemaWaitsForAParent(Toolchain toolchain) throws Exception {
    Build build =
        compile(
            toolchain,
            "@StreamSchema interface Event extends Later<@Nullable String> { int own(); }",
            "interface Later<T> { @Nullable Long z(); T a(); }");

    assertThat(build.schema("p.EventTuple").codec().fields())
        .hasToString("[z: long?, a: String?, own: int]");
  }

  @ParameterizedTest
  @EnumSource
  void aSchemaWaitsForAConstant(Toolchain toolchain) throws Exception {
    Build build =
        compile(
            toolchain,
            "@StreamSchema record Event(@StreamField(Later.NAME) int id) {}",
            "class Later { static final String NAME = \"key\"; }");

    assertThat(build.schema("p.EventTuple").fields()).containsExactly("key");
  }

  @ParameterizedTest
  @EnumSource
  void aGeneratedSchemaIsProcessed(Toolchain toolchain) throws Exception {
    Build build =
        compile(
            toolchain,
            "@StreamSchema record Event(Later later) {}",
            "@dev.tuplesmith.annotations.StreamSchema record Later(int id) {}");

    new Wire<>(build.schema("p.EventTuple")).assertRandomValuesComeBack(1, 5);
  }

  @Test
  void theProcessorsJarHoldsNoClassThatAnotherCouldBring() throws IOException {
    try (JarFile jar = new JarFile(Project.locationsOf(SchemaProcessor.class).get(0).toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .anyMatch(name -> name.endsWith("/JavaFile.class"))
          .allMatch(name -> name.startsWith("dev/tuplesmith/processor/"));
    }
  }
}
