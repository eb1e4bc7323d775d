package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ports the project in the resources once. Its own run before the port is the oracle. */
class PortCommandTest {
  private static final Path CASES = Path.of("src/test/resources/port");

  @TempDir static Path folder;
  private static UserProject project;
  private static List<String> rareLog;
  private static Map<Path, String> original;
  private static String report;

  @BeforeAll
  static void surveyAndPort() throws Exception {
    project = new UserProject(folder);
    copy(CASES.resolve("shop"), project.sources().resolve("shop"));
    copy(CASES.resolve("tests"), folder.resolve("src/test/java/shop"));
    rareLog =
        project.compiled(
            List.of(),
            classes -> {
              project.takeSurvey(classes);
              return runRare(classes);
            });
    original = project.files();
    report = project.port("--processor-path", "").result();
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.list(from)) {
      for (Path file : files.toList()) {
        UserProject.write(to.resolve(file.getFileName()), Files.readAllBytes(file));
      }
    }
  }

  private static List<String> runRare(ClassLoader classes) throws ReflectiveOperationException {
    classes.loadClass("shop.Shop").getField("rare").set(null, true);
    return UserProject.run(classes, UserProject.conf());
  }

  private static String source(String name) throws IOException {
    return Files.readString(project.sources().resolve("shop/" + name + ".java"));
  }

  @Test
  void whatTheSurveyNeverSawGivesTheSameResultAndTheTestsAndTheCheckPass() throws Exception {
    assertThat(rareLog)
        .contains(
            "null",
            "5 Long",
            "card GoldCard",
            "[k] LinkedList",
            "no int String",
            "3 Integer",
            "bad 1 String");
    project.compiled(
        List.of(),
        classes -> {
          assertThat(runRare(classes)).isEqualTo(rareLog);
          classes.loadClass("shop.MockedBoltCheck").getMethod("run").invoke(null);
          Config conf = UserProject.conf();
          classes
              .loadClass("shop.streams.TypedStreams")
              .getMethod("declareAll", Map.class)
              .invoke(null, conf);
          assertThat(conf.get("tuplesmith.streams").toString())
              .contains("component=jar", "component=inherits");
          TopologyCheck.verify(
              UserProject.topologyIn(classes), conf, Survey.read(project.survey()));
          return conf;
        });
  }

  @Test
  void itLeavesJustTheSitesThatSayWhy() {
    List<String> left = report.lines().filter(line -> line.matches(" .*\\.java:\\d+:.*")).toList();
    int marked = 0;
    for (Map.Entry<Path, String> file : original.entrySet()) {
      List<String> lines = file.getValue().lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        String[] parts = lines.get(i).split("// left: ", -1);
        String place = file.getKey() + ":" + (i + 1) + ":";
        if (parts.length > 1) {
          marked++;
          assertThat(left)
              .anyMatch(line -> line.contains(place) && line.contains(parts[1]), parts[1]);
        }
      }
    }
    assertThat(left).hasSize(marked);
    assertThat(report)
        .containsPattern("known to run them:\\R.*Detours.java:\\d+, \\d+\\RNext:")
        .contains("Call TypedStreams.declareAll(conf)");
  }

  @Test
  void theResultReadsAsIfWrittenByHand() throws IOException {
    for (String name : List.of("OrderSpout", "PriceBolt", "streams/OrderOutput")) {
      assertThat(source(name))
          .isEqualTo(Files.readString(CASES.resolve("ported/" + name + ".java")));
    }
  }

  @Test
  void typesComeFromTheSourceWhereTheSurveyIsSilent() throws IOException {
    assertThat(source("streams/Audit")).contains("  String why();");
    assertThat(source("streams/Numbers")).contains("int index();", "Object amount();");
    assertThat(source("streams/Lists").replaceAll("\\s+", " "))
        .contains(
            "{ List<@Nullable String> names();",
            "@Opaque List<String> sorted();",
            "@Opaque List<String> key();");
    assertThat(source("streams/Word")).contains("@Nullable String word();");
    assertThat(source("Traps")).contains("return LengthTuple.FIELDS;", "/* of the name */");
  }

  @Test
  void aSecondRunChangesNothing() throws IOException {
    Map<Path, String> ported = project.files();

    assertThat(project.port().result()).startsWith("Nothing to do");
    assertThat(project.files()).isEqualTo(ported);
  }
}
