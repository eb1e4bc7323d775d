package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.processor.parse.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** In the folders compiled here, a comment after a line gives the error that must stand on it. */
class ErrorsTest {
  private static final Pattern EXPECTATION = Pattern.compile("\\S // (?:(\\p{Lu}\\w+): )?(.+)");

  private record Expected(String file, long line, String tag, String words) {
    boolean isMetBy(Message error) {
      // ECJ has no line for a record, so the message names it.
      boolean isHere =
          error.file().isEmpty()
              ? error.text().contains("(In errors." + file.replace("java", ""))
              : error.file().equals(file) && error.line() == line;
      return isHere && error.tag().equals(tag) && error.text().contains(words);
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneCompileReportsEachErrorOnceAndOnItsLine(Toolchain toolchain) throws IOException {
    Build build = new Project(toolchain).folder("errors").compile();

    assertThat(build.succeeded()).isFalse();
    assertAreExactly(build.taggedErrors(), expectedIn("errors"));
  }

  @ParameterizedTest
  @EnumSource
  void aMissingFieldOrAWrongTypeDoesNotCompile(Toolchain toolchain) throws IOException {
    Build build = new Project(toolchain).folder("builders").compile();

    assertAreExactly(build.errors(), expectedIn("builders"));
  }

  @ParameterizedTest
  @EnumSource
  void twoSchemasCannotShareAName(Toolchain toolchain) throws IOException {
    new Project(toolchain)
        .type("p.A", "@StreamSchema(name = \"same\") record A(int a) {}")
        .type("p.B", "@StreamSchema(name = \"same\") record B(int b) {}")
        .compile()
        .assertFails("DuplicateSchema", "has the same name as");
  }

  @ParameterizedTest
  @EnumSource
  void aTypeInNoPackageCannotBeCalledBuilder(Toolchain toolchain) throws IOException {
    new Project(toolchain)
        .type("Builder", "@StreamSchema record Builder(int a) {}")
        .compile()
        .assertFails("NameClash", "Move that type into a package");
  }

  @ParameterizedTest
  @EnumSource
  void aMissingLibraryIsNamed(Toolchain toolchain) throws IOException {
    Build build =
        new Project(toolchain)
            .type("p.A", "@StreamSchema record A(int a) {}")
            .without(Project.locationsOf(Values.class))
            .compile();

    build.assertFails("MissingRuntime", "org.apache.storm.tuple.Fields");
    assertThat(build.errors()).hasSize(1);
  }

  @Test
  void theCauseDoesNotDrownInErrorsOfCodeThatUsesTheSchema() throws IOException {
    Build build =
        new Project(Toolchain.JAVAC)
            .type(
                "q.Bolt",
                """
                import p.PageTuple;
                import static p.PageTuple.SCHEMA;
                class Bolt { PageTuple.Builder builder; Object schema = SCHEMA; }
                """)
            .type("p.Page", "@StreamSchema public record Page(Thread owner) {}")
            .compile();

    assertThat(build.errors()).extracting(Message::tag).containsExactly("UnsupportedType");
  }

  @Test
  void aFailureOfTheCompilerOrTheDiskIsAnErrorToo() throws IOException {
    failingToWrite(new IOException("No space left")).assertFails("CannotWrite", "No space left");
    failingToWrite(new IllegalStateException("a bug")).assertFails("InternalError", "a bug");
  }

  private static Build failingToWrite(Exception failure) throws IOException {
    return new Project(Toolchain.JAVAC)
        .type("p.A", "@StreamSchema record A(int a) {}")
        .processors(new FailingFiler("createResource", failure))
        .compile();
  }

  @Test
  void theManualListsEveryTag() throws IOException {
    Matcher rows =
        Pattern.compile("(?m)^\\| `([A-Z][a-z]\\w+)` ")
            .matcher(Files.readString(Path.of("../../docs/reference/errors.md")));

    assertThat(rows.results().map(row -> row.group(1)))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Problem.values()).map(Problem::tag).toList());
  }

  private static void assertAreExactly(List<Message> errors, List<Expected> expected) {
    List<Message> unexpected = new ArrayList<>(errors);
    List<Expected> unmet = new ArrayList<>();
    for (Expected each : expected) {
      errors.stream()
          .filter(each::isMetBy)
          .findFirst()
          .ifPresentOrElse(unexpected::remove, () -> unmet.add(each));
    }
    assertThat(expected).isNotEmpty();
    assertThat(Stream.concat(unmet.stream(), unexpected.stream())).isEmpty();
  }

  private static List<Expected> expectedIn(String folder) throws IOException {
    List<Expected> expected = new ArrayList<>();
    for (Path file : Project.filesIn(Project.RESOURCES.resolve(folder), ".java")) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        Matcher comment = EXPECTATION.matcher(lines.get(i));
        if (comment.find()) {
          String tag = Objects.requireNonNullElse(comment.group(1), "");
          expected.add(new Expected(file.getFileName().toString(), i + 1, tag, comment.group(2)));
        }
      }
    }
    return expected;
  }
}
