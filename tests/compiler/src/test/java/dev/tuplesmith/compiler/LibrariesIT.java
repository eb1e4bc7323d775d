package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Builds the folder {@code libraries}, whose types come from Lombok, AutoValue, Kotlin's compiler,
 * protoc and Avro's compiler. Maven fetches all five.
 */
class LibrariesIT {
  private static final List<String> ARRIVALS =
      List.of("Imported arrived equal", "Customer arrived equal", "Report 7 arrived");

  @TempDir static Path folder;
  private static Consumer consumer;

  @BeforeAll
  static void build() throws Exception {
    consumer = Consumer.copyOf("libraries", folder);
    consumer.packageWithMaven();
  }

  private static Project usingTheTypes(Toolchain toolchain) throws IOException {
    return new Project(toolchain).dependingOn(folder.resolve("types/target/types-1.jar"));
  }

  @Test
  void everyValueArrivesEqual() throws Exception {
    assertThat(consumer.runMain("app/target/app-1.jar")).containsSubsequence(ARRIVALS);
  }

  @Test
  void codeThatWasGeneratedUnderEcjRunsToo() throws Exception {
    Build build =
        usingTheTypes(Toolchain.ECJ)
            .folder("libraries/app/src/main/java/app/Imported.java")
            .compile();
    String classPath =
        Project.joined(List.of(build.clean().classes(), Path.of("app/target/app-1.jar")));

    assertThat(consumer.runMain(classPath)).containsSubsequence(ARRIVALS);
  }

  @ParameterizedTest
  @EnumSource
  void kotlinsNullnessHoldsAtEveryDepth(Toolchain toolchain) throws Exception {
    Build build =
        usingTheTypes(toolchain)
            .type("p.Event", "@StreamSchema record Event(types.Order order) {}")
            .compile();

    assertThat(Wire.descriptorOf(build.schema("p.EventTuple")))
        .contains(
            """
              "id" String
              "note" String?
              "secret" String
              "tags" anylist<String>
              "prices" anymap<String,long?>
              "parts" anylist<#2>
              "label" String?
              "at" Instant
              "states" anyset<#3>
              "codes" array<String>
              "late" anylist<String>?
            """);
  }

  @ParameterizedTest
  @EnumSource
  void aKotlinObjectThatEqualsOnlyItselfIsRefused(Toolchain toolchain) throws IOException {
    usingTheTypes(toolchain)
        .type("p.Event", "@StreamSchema record Event(types.Nobody owner) {}")
        .compile()
        .assertFails("UnsupportedType", "it is a Kotlin object");
  }
}
