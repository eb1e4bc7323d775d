package dev.tuplesmith.samples.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.TextFile;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.TopologyCheck;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  /** {@link UntypedCountBolt}, with the generated classes and no other change. */
  private static final class PlainCountBolt extends BaseBasicBolt {
    private final Map<String, Long> totals = new HashMap<>();

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      declarer.declare(WordCountTuple.FIELDS);
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
      String word = WordTuple.from(tuple).word();
      long total = totals.merge(word, 1L, Long::sum);
      collector.emit(WordCountTuple.builder().word(word).count(total).toValues());
    }
  }

  @Test
  void theFirstBoltCountsUntypedWords() {
    try (BoltHarness count =
        BoltHarness.of(new PlainCountBolt()).input(new Fields("word")).start()) {
      count.send(new Values("storm"));

      assertThat(count.emitted(WordCountTuple.SCHEMA))
          .containsExactly(WordCountTuple.of("storm", 1));
    }
  }

  @Test
  void theDrawingIsTheDemos() {
    StormTopology demo =
        WordCountDemo.topology(new TextFile("unused", 0), new ResultFolder("unused"))
            .build(Map.of());

    assertThat(Path.of("../README.md")).content(UTF_8).contains(TopologyCheck.mermaid(demo));
  }
}
