package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Faults that Storm's users have reported, and that no longer compile. */
class CompileTimeCasesTest {
  /** STORM-1448. The first method shows that the others fail only for their extra values. */
  @Test
  void aParserEmitsSixValuesOnAStreamOfTwo() throws IOException {
    Build build =
        new Project(Toolchain.JAVAC)
            .type("p.Row", "@StreamSchema interface Row { String a(); String b(); }")
            .type(
                "p.Parser",
                """
                class Parser {
                  Object two(String s) { return RowTuple.builder().a(s).b(s).toValues(); }
                  Object six(String s) { return RowTuple.builder().a(s).b(s).c(s).d(s).e(s).f(s); }
                  Object sixAtOnce(String s) { return RowTuple.of(s, s, s, s, s, s); }
                }
                """)
            .compile();

    assertThat(build.errors()).extracting(Message::line).containsExactly(3L, 4L);
  }

  /** StormCrawler 1223. */
  @Test
  void aTypedBoltOverridesDeclareOutputFields() throws IOException {
    Build build =
        new Project(Toolchain.JAVAC)
            .type(
                "p.Child",
                """
                abstract class Child extends dev.tuplesmith.topology.TypedBolt {
                  public void declareOutputFields(org.apache.storm.topology.OutputFieldsDeclarer d) {}
                }
                """)
            .compile();

    assertThat(build.errors()).singleElement().asString().contains("overridden method is final");
  }

  /** METRON-1551. */
  @Test
  void aPayloadHoldsAnObjectThatCannotBeSerialized() throws IOException {
    new Project(Toolchain.JAVAC)
        .type("p.Payload", "record Payload(String id, Thread worker) {}")
        .type("p.Job", "@StreamSchema interface Job { Payload payload(); }")
        .compile()
        .assertFails("UnsupportedType", "Thread");
  }
}
