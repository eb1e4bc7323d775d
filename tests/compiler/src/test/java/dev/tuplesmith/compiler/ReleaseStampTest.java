package dev.tuplesmith.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.Release;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A schema that another release generated. */
class ReleaseStampTest {
  private static final String OTHER = Release.VERSION.replaceAll("\\d", "9");
  private static final String[] WORDS = {
    "p.EventTuple", OTHER, Release.VERSION, "Compile it again"
  };

  private static Build build;

  @BeforeAll
  static void stampWithAnotherRelease() throws IOException {
    build =
        new Project(Toolchain.JAVAC)
            .type("p.Event", "@StreamSchema record Event(long id) {}")
            .compile()
            .clean();
    Path file = build.classes().resolve("p/EventTuple.class");
    Files.writeString(
        file, Files.readString(file, ISO_8859_1).replace(Release.VERSION, OTHER), ISO_8859_1);
  }

  @Test
  void theStampIsTheProjectsVersion() {
    assertThat(Path.of("../../pom.xml"))
        .content()
        .contains("tuplesmith-parent</artifactId>\n  <version>" + Release.VERSION + "<");
  }

  @Test
  void failsAtFirstUse() {
    assertThatThrownBy(() -> build.schema("p.EventTuple"))
        .isInstanceOf(LinkageError.class)
        .hasMessageContainingAll(WORDS);
  }

  @Test
  void failsWhenAFrameNamesIt() {
    assertThatThrownBy(() -> Catalog.schemaNamed(build.load(), "p.Event"))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContainingAll(WORDS);
  }

  @Test
  void isAFaultThoughNoComponentDeclaresIt() throws IOException {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout());
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(build.load());
    try {
      assertThat(TopologyCheck.report(builder.createTopology(), Map.of()).findings())
          .singleElement()
          .satisfies(
              finding -> {
                assertThat(finding.tag()).isEqualTo(Finding.Tag.STALE_SCHEMA);
                assertThat(finding.toString()).contains(WORDS);
              });
    } finally {
      thread.setContextClassLoader(own);
    }
  }
}
