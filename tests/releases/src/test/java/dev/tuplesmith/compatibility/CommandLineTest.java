package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Today's command line opens a release's descriptors, stored tuples and surveys. */
class CommandLineTest {
  @ForEachDeployment
  void itReadsAndRecordsTheDescriptors(Program program, Jars release) throws IOException {
    Path deployed = program.classes(release);
    Path recorded = Folders.create("recorded");

    assertThat(run("schemas", "--json", deployed))
        .contains("dev.tuplesmith.fixtures.Order", "current");
    assertThat(run("schemas", program.history(release), "dev.tuplesmith.fixtures.Order"))
        .contains("coupon");
    run("diff", deployed, program.classes(Jars.TODAY));
    run(
        Stream.of(
                List.of("record", deployed),
                release.modulesWithSchemas(),
                List.of("--into", recorded))
            .flatMap(List::stream)
            .toArray());
    assertThat(Folders.textsIn(recorded))
        .containsAllEntriesOf(Folders.textsIn(program.history(release)));
  }

  @ForEachDeployment
  void itDecodesStoredValuesToTheirLastField(Program program, Jars release) throws IOException {
    Path stored = program.stored(release);
    List<Path> files =
        Folders.filesIn(stored).stream()
            .filter(
                file ->
                    file.toString()
                        .matches(
                            ".*(everything.(VALUES|TUPLE)_IN_STATE|window-everything-\\d+-window.0.value)"))
            .toList();

    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertThat(
              run(
                  "decode",
                  "--schemas",
                  program.classes(release),
                  "--json",
                  "--format",
                  "raw",
                  "--show-sensitive",
                  file))
          .containsIgnoringWhitespaces("\"last\": \"end\"");
    }
  }

  @ParameterizedTest(name = "{0}, deployed with {1}")
  @MethodSource("deploymentsWithASurvey")
  void itShowsTheSurveyAndDraftsFromIt(Program program, Jars release) throws IOException {
    Path survey = program.stored(release).resolve("survey");
    Path draft = Folders.create("draft");

    assertThat(run("survey", survey)).contains("'tills', stream 'default': 2 tuples", "Point");
    run("draft", survey, "--package", "drafted", "--out", draft, "--force");
    assertThat(String.join("", Folders.textsIn(draft).values()))
        .contains("Point place()", "expectAll");
  }

  static List<Arguments> deploymentsWithASurvey() throws IOException {
    return Program.deployments().stream()
        .filter(each -> ((Program) each.get()[0]).takesASurvey())
        .toList();
  }

  private static String run(Object... arguments) throws IOException {
    Jdk.Outcome outcome =
        Jdk.runJar(Jars.TODAY.commandLine(), Stream.of(arguments).map(Object::toString).toList());
    outcome.assertSucceeded();
    return outcome.output();
  }
}
