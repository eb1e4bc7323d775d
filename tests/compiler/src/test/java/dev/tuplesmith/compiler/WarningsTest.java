package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WarningsTest {
  private static final String BEAN = "@StreamSchema interface Parent { String getId(); }";
  private static final String IMMUTABLES = "@org.immutables.value.Value.Default";

  private static List<Message> warningsOf(Toolchain toolchain, String event) throws IOException {
    return new Project(toolchain)
        .dependingOn(Project.locationsOf(Value.class).get(0))
        .type("p.Parent", BEAN)
        .type("p.Event", event)
        .compile()
        .clean()
        .taggedWarnings();
  }

  static Stream<Arguments> suspects() {
    String greet = " default String greet() { return \"\"; } }";
    return Stream.of(Toolchain.values())
        .flatMap(
            toolchain ->
                Stream.of(
                    Arguments.of(
                        toolchain,
                        "RenamedField",
                        "Parent.getId is the field 'id' in Parent, but 'getId' in Event, since Event.count",
                        "@StreamSchema interface Event extends Parent { int count(); }"),
                    Arguments.of(
                        toolchain,
                        "ConstantDeadlock",
                        "Event.NONE holds a value of its own schema",
                        "@StreamSchema interface Event { Event NONE = EventTuple.of();" + greet),
                    Arguments.of(
                        toolchain,
                        "ConstantDeadlock",
                        "Event.ALL holds a value of its own schema",
                        "@StreamSchema interface Event { List<Event> ALL = List.of(EventTuple.of());"
                            + greet),
                    Arguments.of(
                        toolchain,
                        "ForeignDefault",
                        "Event.greet is not a field, since its @Default is org.immutables",
                        "@StreamSchema interface Event { " + IMMUTABLES + greet)));
  }

  @ParameterizedTest
  @MethodSource("suspects")
  void aSuspectSchemaCompilesWithAWarningThatItsTagSuppresses(
      Toolchain toolchain, String tag, String words, String event) throws IOException {
    assertThat(warningsOf(toolchain, event))
        .singleElement()
        .extracting(Message::text)
        .asString()
        .startsWith("[" + tag + "] " + words);
    assertThat(warningsOf(toolchain, "@SuppressWarnings(\"" + tag + "\") " + event)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extends Parent { int getCount(); }",
        "extends Parent { @StreamField(\"id\") String getId(); int count(); }",
        "{ Event NONE = EventTuple.of(); }",
        "{ Object STREAM = EventTuple.SCHEMA.stream(); dev.tuplesmith.Schema<Event> S = EventTuple.SCHEMA;"
            + " Comparator<Event> ANY = (a, b) -> 0; default int one() { return 1; } }",
        "{ @Default " + IMMUTABLES + " default int one() { return 1; } }"
      })
  void itsSoundNeighbourDrawsNone(String body) throws IOException {
    assertThat(warningsOf(Toolchain.JAVAC, "@StreamSchema interface Event " + body)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aNameThatAnEarlierBuildUsedIsNotTakenInSilence(Toolchain toolchain) throws IOException {
    Path earlier =
        new Project(toolchain)
            .type("p.A", "@StreamSchema(name = \"same\") record A(int a) {}")
            .compile()
            .classes();
    Project later =
        new Project(toolchain).type("p.B", "@StreamSchema(name = \"same\") record B(int b) {}");
    later.dependingOn(Files.move(earlier, later.root().resolve("classes")));

    assertThat(later.compile().clean().taggedWarnings())
        .singleElement()
        .extracting(Message::text)
        .asString()
        .startsWith("[NameTaken] p.B has the same name as p.A");
  }
}
