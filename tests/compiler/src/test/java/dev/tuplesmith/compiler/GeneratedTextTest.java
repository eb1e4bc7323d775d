package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A generated toString that would show a secret does not compile, and the advice mends it. */
class GeneratedTextTest {
  private static final String RECORDS =
      """
      public class Types {
        interface Keyed { @Sensitive String getKey(); }
        @StreamSchema record Login(@Sensitive String key) { %s }
        record Unused(@Sensitive String key) { %s }
        record Heir(String key) implements Keyed { public String getKey() { return key; } %<s }
        @SuppressWarnings("SensitiveInToString") record Accepted(@Sensitive String key) {}
        record Outer(Login login) {}
        public static Object sample() {
          return List.of(new Outer(new Login("hunter2")), new Unused("hunter2"), new Heir("hunter2"));
        }
      }
      """;

  private static final String OWN = "@Override public String toString() { return \"own\"; }";

  private static String sampleOf(Build build) throws IOException, ReflectiveOperationException {
    return build.clean().load().loadClass("lib.Types").getMethod("sample").invoke(null).toString();
  }

  private static List<String> errorsOf(Build build) {
    assertThat(build.taggedErrors()).extracting(Message::tag).containsOnly("SensitiveInToString");
    return build.taggedErrors().stream().map(Message::text).toList();
  }

  @ParameterizedTest
  @EnumSource
  void ofARecord(Toolchain toolchain) throws Exception {
    String advice =
        "@Override public String toString() { return Types_LoginTuple.SCHEMA.show(this); }";

    assertThat(
            errorsOf(new Project(toolchain).type("lib.Types", RECORDS.formatted("", "")).compile()))
        .hasSize(3)
        .anyMatch(error -> error.contains("Login.key is @Sensitive") && error.contains(advice))
        .anyMatch(error -> error.contains("Unused.key"))
        .anyMatch(error -> error.contains("Heir.key"));
    assertThat(
            sampleOf(
                new Project(toolchain).type("lib.Types", RECORDS.formatted(advice, OWN)).compile()))
        .isEqualTo("[Outer[login=Login[key=<hidden>]], own, own]");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void ofLombokInEitherOrder(boolean oursFirst) throws Exception {
    String types =
        """
        import lombok.*;
        public class Types {
          @Data static class Bean { %1$s @Sensitive String key = "hunter2"; }
          @Value static class Fixed { @Sensitive String key; %2$s }
          @ToString(%3$s) static class Listed { @Sensitive String key = "hunter2"; }
          @Builder static class Built { @Sensitive String key; %4$s }
          @ToString(onlyExplicitlyIncluded = true) static class Chosen { @Sensitive String key = "hunter2"; }
          public static Object sample() {
            return List.of(
                new Bean(), new Fixed("hunter2"), new Listed(), Built.builder().key("hunter2"), new Chosen());
          }
        }
        """;
    String mended =
        types.formatted(
            "@ToString.Exclude",
            OWN,
            "exclude = \"key\"",
            "static class BuiltBuilder {" + OWN + "}");

    assertThat(errorsOf(compile("lombok", oursFirst, types.formatted("", "", "", ""))))
        .hasSize(4)
        .anyMatch(error -> error.contains("Bean.key") && error.contains("@ToString.Exclude"))
        .anyMatch(error -> error.contains("Declare the static class BuiltBuilder"));
    assertThat(sampleOf(compile("lombok", oursFirst, mended))).doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          com.google.auto.value | com.google.auto.value.AutoValue      | new AutoValue_Types_Bean("hunter2")            | Write a toString | public String toString() { return ""; }
          org.immutables        | org.immutables.value.Value.Immutable | ImmutableBean.builder().key("hunter2").build() | @Value.Redacted  | @org.immutables.value.Value.Redacted
          """)
  void ofAValueClass(String library, String annotation, String sample, String advice, String fix)
      throws Exception {
    String types =
        """
        public class Types {
          @%s abstract static class Bean { %s @Sensitive abstract String key(); }
          public static Object sample() { return %s; }
        }
        """;

    compile(library, true, types.formatted(annotation, "", sample))
        .assertFails("SensitiveInToString", advice);
    assertThat(sampleOf(compile(library, true, types.formatted(annotation, fix, sample))))
        .doesNotContain("hunter2");
  }

  private static Build compile(String library, boolean oursFirst, String types) throws IOException {
    return ValueLibrariesTest.project(Toolchain.JAVAC, library, oursFirst)
        .type("lib.Types", types)
        .compile();
  }
}
