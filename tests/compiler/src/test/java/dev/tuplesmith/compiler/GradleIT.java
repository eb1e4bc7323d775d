package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Gradle's incremental builds hide from the processor. It runs this build's own classes. */
class GradleIT {
  @TempDir Path project;

  @BeforeEach
  void writeTheBuild() throws IOException {
    write("settings.gradle", "include 'base', 'app'");
    write(
        "build.gradle",
        """
        subprojects {
          apply plugin: 'java'
          dependencies {
            implementation files(%s)
            annotationProcessor files(%s)
          }
        }
        project(':app') { dependencies { implementation project(':base') } }
        """
            .formatted(
                quoted(Project.RUNTIME), quoted(Project.locationsOf(SchemaProcessor.class))));
    type("base", "Parent", "public interface Parent { String from(); String to(); }");
  }

  @Test
  void anOrderThatGradleDoesNotWatchDrawsAWarning() throws Exception {
    type("app", "Loose", "@StreamSchema interface Loose extends Parent {}");
    type(
        "app",
        "Pinned",
        "@StreamSchema(order = {\"from\", \"to\"}) interface Pinned extends Parent {}");
    type("app", "Near", "interface Near { int a(); int b(); }");
    type("app", "Local", "@StreamSchema interface Local extends Near {}");

    assertThat(build())
        .containsOnlyOnce("[UnpinnedOrder]")
        .contains("The positions of Loose", "order = {\"from\", \"to\"}", "BUILD SUCCESSFUL");

    type("base", "Parent", "public interface Parent { String to(); String from(); }");
    assertThat(build()).contains(":app:compileJava UP-TO-DATE");
  }

  @Test
  void aNameThatIsInUseIsRefusedButOneThatMovesIsNot() throws Exception {
    type("app", "First", "@StreamSchema(name = \"same\") record First(int a) {}");
    assertThat(build()).contains("BUILD SUCCESSFUL");

    type("app", "Second", "@StreamSchema(name = \"same\") record Second(int b) {}");
    assertThat(build()).contains("[DuplicateSchema] p.Second has the same name as p.First");

    Files.delete(project.resolve("app/src/main/java/p/First.java"));
    assertThat(build()).contains("BUILD SUCCESSFUL");
  }

  private static String quoted(List<Path> files) {
    return files.stream().map(file -> "'" + file + "'").collect(Collectors.joining(", "));
  }

  private void type(String module, String name, String declaration) throws IOException {
    write(
        module + "/src/main/java/p/" + name + ".java",
        "package p; import dev.tuplesmith.annotations.*; " + declaration);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(project.resolve(name).getParent());
    Files.writeString(project.resolve(name), text);
  }

  private String build() throws Exception {
    Path log = project.resolve("output.log");
    ProcessBuilder builder =
        new ProcessBuilder("gradle", "--no-daemon", "--offline", "--console=plain", "classes")
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.start().waitFor();
    return Files.readString(log);
  }
}
