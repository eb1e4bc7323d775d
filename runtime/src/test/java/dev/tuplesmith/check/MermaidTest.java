package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.ORDER;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyCheck;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MermaidTest {
  @Test
  void drawsStreamsFieldTypesAndGroupings() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("lines", spout(untyped("line")));
    builder.setBolt("split", bolt(WORD.stream()::declare)).shuffleGrouping("lines");
    builder
        .setBolt("count", bolt(WORD_COUNT.stream("counts")::declare))
        .customGrouping("split", Groupings.byKey(WordTuple.Keys.WORD));

    String diagram = TopologyCheck.mermaid(builder.createTopology());

    assertThat(diagram)
        .isEqualTo(
            """
            flowchart LR
              n0["count"]
              n1["split"]
              n2(["lines"])
              n1 -->|"<b>default: Word</b><br>word: String<br><i>byKey(word)</i>"| n0
              n0 -.->|"<b>counts: WordCount</b><br>word: String<br>count: long"| u0((" "))
              n2 -->|"<b>default</b><br>line<br><i>shuffle</i>"| n1
            """);
  }

  @Test
  void leavesOutCheckpointsAndMarksWhatDoesNotExist() {
    TopologyBuilder builder = withSource(ORDER.stream()::declare);
    builder.setBolt("state", new Checks.Stateful()).globalGrouping("source").allGrouping("gone");

    assertThat(TopologyCheck.mermaid(builder.createTopology()))
        .contains("labels: Map#60;String, String#62;", "note: String?", "<i>global</i>")
        .containsOnlyOnce("does not exist")
        .doesNotContain("checkpoint");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          user_id-2 => user_id-2
          end => end
          größe => größe
          a"]-->b => a#34;#93;#45;#45;#62;b
          <img src=x> => #60;img#32;src#61;x#62;
          `_a_*` => #96;#95;a#95;#42;#96;
          a|b;#35;%% => a#124;b#59;#35;35#59;#37;#37;
          direction TB => direction#32;TB
          $$x$$&\\😀 => #36;#36;x#36;#36;#38;#92;#128512;
          """)
  void usersNamesStayText(String name, String drawn) {
    assertThat(everywhere(name)).isEqualTo(everywhere("NAME").replace("NAME", drawn));
  }

  @Test
  void aLineBreakOrAnEmptyNameStaysText() {
    assertThat(everywhere("a\r\nb")).isEqualTo(everywhere("NAME").replace("NAME", "a#13;#10;b"));
    assertThat(everywhere("")).contains("n0[\" \"]");
  }

  /** The name as a component, a stream, a field and a key. */
  private static String everywhere(String name) {
    TopologyBuilder builder = new TopologyBuilder();
    builder
        .setBolt(name, bolt(declarer -> declarer.declareStream(name, new Fields("x", name))))
        .fieldsGrouping(name, name, new Fields(name));
    return TopologyCheck.mermaid(builder.createTopology());
  }
}
