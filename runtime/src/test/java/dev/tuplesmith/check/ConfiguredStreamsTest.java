package dev.tuplesmith.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TypedBolt;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

/** Streams that get their schemas from the key {@code tuplesmith.streams}. */
class ConfiguredStreamsTest {
  private final Config conf = new Config();

  @StreamSchema
  record Text(String word) {}

  @StreamSchema
  record Code(long word) {}

  @StreamSchema
  record Other(String line) {}

  private static final class Reader extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(ConfiguredStreamsTest_TextTuple.SCHEMA, in -> {});
    }
  }

  private List<Finding.Tag> faults() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("words", new TestWordSpout());
    builder.setBolt("reader", new Reader()).shuffleGrouping("words");
    return TopologyCheck.report(builder.createTopology(), conf).findings().stream()
        .map(Finding::tag)
        .toList();
  }

  @Test
  void readersAndFieldsAreHeldToTheSchema() {
    TopologyCheck.declare(conf, "words", ConfiguredStreamsTest_TextTuple.SCHEMA.stream());
    assertThat(faults()).isEmpty();

    conf.clear();
    TopologyCheck.declare(conf, "words", ConfiguredStreamsTest_CodeTuple.SCHEMA.stream());
    assertThat(faults()).containsExactly(Finding.Tag.TYPE_MISMATCH);

    conf.clear();
    TopologyCheck.declare(conf, "words", ConfiguredStreamsTest_OtherTuple.SCHEMA.stream());
    assertThat(faults()).containsExactly(Finding.Tag.MISSING_FIELD);
  }

  @Test
  void aWrongEntryIsAFault() {
    TopologyCheck.declare(conf, "wrods", ConfiguredStreamsTest_TextTuple.SCHEMA.stream());
    TopologyCheck.declare(conf, "words", ConfiguredStreamsTest_TextTuple.SCHEMA.stream("none"));
    assertThat(faults())
        .containsExactlyInAnyOrder(Finding.Tag.UNKNOWN_COMPONENT, Finding.Tag.UNKNOWN_STREAM);

    conf.put("tuplesmith.streams", List.of(Map.of("component", "words", "schema", "no.Such")));
    assertThat(faults()).containsExactly(Finding.Tag.INVALID_SETTING);
    conf.put("tuplesmith.streams", "words");
    assertThat(faults()).containsExactly(Finding.Tag.INVALID_SETTING);
  }
}
