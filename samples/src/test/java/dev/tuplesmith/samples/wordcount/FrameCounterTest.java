package dev.tuplesmith.samples.wordcount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.testing.BoltHarness;
import java.util.Map;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class FrameCounterTest {
  /** The harness's inputs come from another worker. */
  private static final class Hooked extends BaseBasicBolt {
    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
      context.addTaskHook(new FrameCounter());
    }

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
  }

  @Test
  void tellsTypedFramesFromUntypedOnesAndLeavesOutTicks() {
    try (BoltHarness bolt = BoltHarness.of(new Hooked()).input(WordTuple.SCHEMA).start()) {
      bolt.send(WordTuple.builder().word("typed").toValues());
      bolt.send(new Values("untyped"));
      bolt.tick();
    }

    assertThat(FrameCounter.takeReport())
        .isEqualTo("Tuples that crossed workers: 2, as typed frames: 1");
  }
}
