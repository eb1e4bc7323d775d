package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tuplesmith.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A hierarchy from another jar, which knows nothing of Tuplesmith. */
class SubtypesTest {
  private static final String FIRST =
      """
      public class Commands {
        public static class Command { String flow = "f"; public Command then; }
        public static class Reroute extends Command { private final int hops; Reroute(int n) { hops = n; } }
        public static class Batch<T> extends Command { List<Command> all = List.of(new Reroute(2)); }
        public static class Unlisted extends Reroute { Unlisted() { super(3); } }
        public static List<Object> fields() {
          Command chain = new Command();
          chain.then = new Batch<String>();
          return List.of(chain, Map.of("next", new Reroute(1), "text", "t"));
        }
        public static List<Object> unlisted() { return List.of(new Unlisted(), Map.of()); }
      }
      """;

  private static final String SCHEMA =
      "import lib.Commands.*; @StreamSchema public record Job(Command command, Map<String, Object> rest) {}";

  private static Build app(Toolchain toolchain, String library, String listed) throws Exception {
    Path jar = new Project(toolchain).processors().type("lib.Commands", library).compile().jar();
    return new Project(toolchain)
        .dependingOn(jar)
        .file(
            "app/package-info.java",
            "@dev.tuplesmith.annotations.Subtypes({%s}) package app; import lib.Commands.*;"
                .formatted(listed))
        .type("app.Job", SCHEMA)
        .compile()
        .clean();
  }

  private static List<?> call(Schema<?> schema, String method) throws Exception {
    ClassLoader loader = schema.codec().javaType().getClassLoader();
    return (List<?>) loader.loadClass("lib.Commands").getMethod(method).invoke(null);
  }

  @ParameterizedTest
  @EnumSource
  void listedClassesNeedNoRegistrationAndCanChange(Toolchain toolchain) throws Exception {
    Schema<?> first = app(toolchain, FIRST, "Reroute.class, Batch.class").schema("app.JobTuple");
    List<?> fields = call(first, "fields");
    byte[] frame = new Wire<>(first).write(fields);
    assertThat(Dump.of(new Wire<>(first).read(frame))).isEqualTo(Dump.of(first.from(fields)));
    assertThat(catchThrowable(() -> new Wire<>(first).write(call(first, "unlisted"))))
        .hasMessageContaining("Unlisted is left to Kryo");

    String changed =
        FIRST.replace(
            "private final int hops;",
            "String why = \"none\"; private final long hops; Reroute() { this(0); }");
    Build later = app(toolchain, changed, "Reroute.class, Batch.class, Unlisted.class");
    Path history = Files.createDirectories(later.classes().resolve("META-INF/tuplesmith/history"));
    Files.writeString(
        history.resolve("%08x".formatted(first.fingerprint())), Wire.descriptorOf(first));

    String why = Dump.of("none");
    assertThat(Dump.of(new Wire<>(later.schema("app.JobTuple")).read(frame)))
        .contains(
            "lib.Commands$Reroute(" + why + ", Long 1,",
            "lib.Commands$Batch(List(lib.Commands$Reroute(" + why + ", Long 2,");
  }
}
