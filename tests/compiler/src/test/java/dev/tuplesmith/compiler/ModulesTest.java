package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.storm.tuple.Values;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Schemas in named modules, which read nothing that they do not require. */
class ModulesTest {
  private static final String EVENT = "@StreamSchema public interface Event %s { int id(); }";

  private static String requiring(List<Path> jars) {
    return ModuleFinder.of(jars.toArray(Path[]::new)).findAll().stream()
        .map(module -> "requires " + module.descriptor().name() + ";")
        .collect(Collectors.joining());
  }

  private static Project module(String name, List<Path> modulePath) throws IOException {
    List<Path> path = new ArrayList<>(modulePath);
    path.addAll(Project.locationsOf(Nullable.class));
    return new Project(Toolchain.JAVAC)
        .file(
            "module-info.java",
            "module %1$s { exports %1$s; %2$s }".formatted(name, requiring(path)))
        .without(path)
        .options("--module-path", Project.joined(path));
  }

  @Test
  void aSchemaExtendsAParentInAnotherModule() throws Exception {
    Path library =
        module("lib", Project.RUNTIME)
            .type("lib.Parent", "public interface Parent { @Nullable String z(); String a(); }")
            .compile()
            .jar();
    List<Path> path = Stream.concat(Project.RUNTIME.stream(), Stream.of(library)).toList();

    Schema<?> schema =
        module("app", path)
            .dependingOn(library)
            .type("app.Event", EVENT.formatted("extends lib.Parent"))
            .compile()
            .schema("app.EventTuple");

    assertThat(schema.codec().fields()).hasToString("[z: String?, a: String, id: int]");
    schema.verify();
  }

  @Test
  void aLibraryThatTheModuleDoesNotReadIsNamed() throws IOException {
    module("app", Project.locationsOf(StreamSchema.class, Schema.class, Values.class))
        .type("app.Event", EVENT.formatted(""))
        .compile()
        .assertFails("MissingRuntime", "com.esotericsoftware.kryo.Serializer");
  }

  @Test
  void oneOfSeveralModulesGetsItsOwnDescriptor() throws Exception {
    List<Path> path = Project.RUNTIME;
    Project project = new Project(Toolchain.JAVAC);
    Build build =
        project
            .file("app/module-info.java", "module app { " + requiring(path) + " }")
            .file(
                "app/p/Event.java",
                "package p; import dev.tuplesmith.annotations.*; " + EVENT.formatted(""))
            .file("other/module-info.java", "module other {}")
            .options("--module-path", Project.joined(path))
            .options("--module-source-path", project.root().resolve("src").toString())
            .compile()
            .clean();

    assertThat(build.classes().resolve("app/META-INF/tuplesmith/names")).isNotEmptyDirectory();
  }
}
