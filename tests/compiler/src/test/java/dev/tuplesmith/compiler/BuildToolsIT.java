package dev.tuplesmith.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Ports, records and checks the folder {@code untyped} outside the checkout, with the snippets of
 * docs/reference/build.md. It has two source roots, Latin-1 and Lombok.
 */
class BuildToolsIT {
  private static final String PAGE = "docs/reference/build.md";
  private static final String SPOUT = "src/main/java/shop/Sales.java";
  private static final String BOLT = "src/main/bolts/shop/Till.java";
  private static final String SCHEMA = "src/main/java/shop/streams/Sale.java";
  private static final String BREAK = "Sale.item is not in stored frames";

  @TempDir Path project;
  private Consumer consumer;

  @BeforeEach
  void copyTheProject() throws IOException {
    consumer = Consumer.copyOf("untyped", project);
    Path bolt = project.resolve(BOLT);
    Files.writeString(bolt, Files.readString(bolt), ISO_8859_1);
  }

  @Test
  void withTheMavenPlugin() throws Exception {
    consumer.edit("pom.xml", "<!-- MANUAL -->", Consumer.snippet(PAGE, "xml"));
    String survey = "-Dsurvey=survey";
    String streams = "-Dpackage=shop.streams";

    maven(0, "tuplesmith:port", survey, streams, "-DdryRun");
    assertThat(project.resolve("target/tuplesmith-port.diff"))
        .content(ISO_8859_1)
        .contains("+++ b/" + SCHEMA, "+++ b/" + BOLT);
    assertThat(project.resolve(SCHEMA)).doesNotExist();

    assertPorted(maven(0, "tuplesmith:port", survey, streams));
    assertThat(maven(0, "tuplesmith:record", "verify")).contains("1 new", "No breaks.");
    breakTheSchema();
    assertThat(maven(1, "verify")).contains(BREAK);
  }

  @Test
  void withGradlesTasks() throws Exception {
    consumer.edit("build.gradle", "// README", Consumer.snippet("groovy"));
    consumer.edit("build.gradle", "// MANUAL", Consumer.snippet(PAGE, "groovy"));

    assertPorted(gradle(0, "port", "--args=survey --package shop.streams"));
    assertThat(gradle(0, "recordSchemas")).contains("1 new");
    breakTheSchema();
    assertThat(gradle(1, "check")).contains(BREAK);
  }

  private void assertPorted(String report) {
    assertThat(report).contains("2 of 2 reads, 1 of 1 emits and 1 of 1 declarations");
    assertThat(project.resolve(SPOUT)).content().contains("Streams.SALE.emit(out, SaleTuple.of(");
    assertThat(project.resolve(BOLT))
        .content(ISO_8859_1)
        .contains("sale.name() + \" \u00a3\" + sale.price().getCents()");
  }

  private void breakTheSchema() throws IOException {
    consumer.edit(
        SCHEMA, "String name", "@dev.tuplesmith.annotations.StreamField(\"item\") String name");
  }

  private String maven(int exitCode, String... arguments) throws Exception {
    return run(exitCode, List.of("mvn", "-B"), arguments);
  }

  private String gradle(int exitCode, String... arguments) throws Exception {
    return run(exitCode, List.of("gradle", "--no-daemon", "--quiet"), arguments);
  }

  private String run(int exitCode, List<String> tool, String... arguments) throws Exception {
    String[] command = Stream.concat(tool.stream(), Stream.of(arguments)).toArray(String[]::new);
    return String.join("\n", consumer.run(exitCode, command));
  }
}
