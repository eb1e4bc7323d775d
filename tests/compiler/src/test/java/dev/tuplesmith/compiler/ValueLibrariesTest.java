package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.value.AutoValue;
import dev.tuplesmith.Schema;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import javax.annotation.processing.Processor;
import org.immutables.value.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Classes that another processor changes or generates, before or after ours runs. */
class ValueLibrariesTest {
  private static final List<Path> ANNOTATIONS =
      Project.locationsOf(AutoValue.class, Value.class, lombok.Value.class);

  private static final String LOMBOK =
      """
      public class Types {
        @lombok.Data public static class Bean { private String name; private List<Fixed> parts; }
        @lombok.Value @lombok.Builder public static class Fixed { @lombok.NonNull String id; int size; }
        public static Bean sample() {
          Bean bean = new Bean();
          bean.setParts(List.of(Fixed.builder().id("a").size(2).build()));
          return bean;
        }
      }
      """;

  private static final String AUTO_VALUE =
      """
      public class Types {
        @com.google.auto.value.AutoValue public abstract static class Bean {
          @StreamField("id") abstract String getName();
          abstract @Nullable String getNote();
          abstract Optional<Box<Long>> getBox();
        }
        @com.google.auto.value.AutoValue abstract static class Box<T> { abstract List<T> items(); }
        public static Bean sample() {
          return new AutoValue_Types_Bean("a", null, Optional.of(new AutoValue_Types_Box<>(List.of(1L))));
        }
      }
      """;

  private static final String IMMUTABLES =
      """
      import org.immutables.value.Value;
      public class Types {
        @Value.Immutable(lazyhash = true) public interface Bean {
          String name();
          Optional<String> note();
          List<AbstractPart> parts();
          @Value.Default default int tries() { return 3; }
          @Value.Lazy default String title() { return name() + "!"; }
        }
        @Value.Style(typeImmutable = "*Impl")
        @Value.Immutable abstract static class AbstractPart { abstract long size(); }
        public static Bean sample() {
          return ImmutableBean.builder().name("a").addParts(PartImpl.builder().size(2).build()).build();
        }
      }
      """;

  static Project project(Toolchain toolchain, String library, boolean oursFirst)
      throws IOException {
    List<Processor> processors = new ArrayList<>();
    ServiceLoader.load(Processor.class).stream()
        .filter(each -> each.type().getName().startsWith(library))
        .forEach(each -> processors.add(each.get()));
    processors.add(oursFirst ? 0 : processors.size(), new SchemaProcessor());
    Project project = new Project(toolchain).processors(processors.toArray(Processor[]::new));
    ANNOTATIONS.forEach(project::dependingOn);
    return project;
  }

  private static Project withEvent(Project project) throws IOException {
    return project.type("app.Event", "@StreamSchema record Event(lib.Types.Bean bean) {}");
  }

  private static void assertSampleCrosses(Schema<?> schema) throws Exception {
    ClassLoader loader = schema.codec().javaType().getClassLoader();
    Object sample = loader.loadClass("lib.Types").getMethod("sample").invoke(null);
    Wire<?> wire = new Wire<>(schema);
    Object received = wire.read(wire.write(List.of(sample)));

    assertThat(received).isEqualTo(schema.from(List.of(sample)));
    assertThat(received.toString()).contains(sample.toString());
  }

  /** Lombok runs in ECJ only as a Java agent. */
  @ParameterizedTest
  @CsvSource({
    "JAVAC, lombok",
    "JAVAC, com.google.auto.value",
    "ECJ, com.google.auto.value",
    "JAVAC, org.immutables",
    "ECJ, org.immutables"
  })
  void theSchemaIsTheSameInEitherOrderAndFromAJar(Toolchain toolchain, String library)
      throws Exception {
    String types =
        Map.of("lombok", LOMBOK, "org.immutables", IMMUTABLES).getOrDefault(library, AUTO_VALUE);
    Path jar = project(toolchain, library, true).type("lib.Types", types).compile().clean().jar();
    List<Project> projects =
        List.of(
            project(toolchain, library, true).type("lib.Types", types),
            project(toolchain, library, false).type("lib.Types", types),
            new Project(toolchain).dependingOn(jar).dependingOn(ANNOTATIONS.get(1)));

    Set<String> descriptors = new HashSet<>();
    for (Project project : projects) {
      Schema<?> schema = withEvent(project).compile().schema("app.EventTuple");
      descriptors.add(Wire.descriptorOf(schema));
      assertSampleCrosses(schema);
    }
    assertThat(descriptors).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void anAutoValueClassCanBeASchema(Toolchain toolchain) throws Exception {
    String types =
        AUTO_VALUE.replace("public abstract static", "@StreamSchema public abstract static");
    Build build =
        withEvent(project(toolchain, "com.google.auto.value", true))
            .type("lib.Types", types)
            .compile();

    assertThat(Wire.descriptorOf(build.schema("lib.Types_BeanTuple")))
        .contains("\"id\" String\n  \"note\" String?\n");
    assertSampleCrosses(build.schema("app.EventTuple"));
  }

  @Test
  void aGeneratorThatDoesNotRunIsNamed() throws IOException {
    withEvent(project(Toolchain.JAVAC, "none", true))
        .type("lib.Types", AUTO_VALUE)
        .compile()
        .assertFails("MissingType", "Event.bean names the class lib.AutoValue_Types_Bean");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Getter(lazy = true) | private final String slow = "";
          Synchronized        | void run() {}
          Locked              | void run() {}
          Locked.Read         | void run() {}
          """)
  void aFieldThatLombokWouldChangeIsRefusedInEitherOrder(String annotation, String member)
      throws IOException {
    for (boolean oursFirst : List.of(true, false)) {
      project(Toolchain.JAVAC, "lombok", oursFirst)
          .type(
              "p.Event",
              "@StreamSchema class Event { @lombok.%s %s }".formatted(annotation, member))
          .compile()
          .assertFails("NotASchema", "@" + annotation);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                         | @Value.Derived default int size() { return 4; } | computes size
          prehash = true |                                                 | computes hashCode
          intern = true  |                                                 | interns
          """)
  void whatOnlyTheConstructorOfImmutablesCanMakeIsRefused(
      String options, String member, String cause) throws IOException {
    String types =
        """
        import org.immutables.value.Value;
        public class Types { @Value.Immutable(%s) public interface Bean { String name(); %s } }
        """
            .formatted(Objects.toString(options, ""), Objects.toString(member, ""));
    for (Toolchain toolchain : Toolchain.values()) {
      Project library = project(toolchain, "org.immutables", true).type("lib.Types", types);
      Project user = project(toolchain, "none", true).dependingOn(library.compile().jar());

      withEvent(user).compile().assertFails("UnsupportedType", cause);
    }
  }
}
