package dev.tuplesmith.testing;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import java.io.Serializable;
import java.util.Map;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;

/** A plain bolt that runs a script for each input. Its default stream is untyped. */
final class ScriptedBolt extends BaseRichBolt {
  static final TypedStream<Word> WORDS = WordTuple.SCHEMA.stream("words");
  static final TypedStream<Word> DIRECT = WordTuple.SCHEMA.stream("direct").direct();
  static final TypedStream<Mutables> MUTABLES = MutablesTuple.SCHEMA.stream("mutables");
  static final Word WORD = WordTuple.of("a");

  interface Script extends Serializable {
    void run(Tuple input, ScriptedBolt bolt);
  }

  private final Script script;
  transient OutputCollector out;
  transient TopologyContext context;
  transient Map<String, Object> conf;
  transient Object kept;

  ScriptedBolt(Script script) {
    this.script = script;
  }

  /** A harness whose one input is a stream of words. */
  static HarnessBuilder running(Script script) {
    return BoltHarness.of(new ScriptedBolt(script)).input(WordTuple.SCHEMA);
  }

  /** As {@link #running}, with an ack after the script. */
  static HarnessBuilder acking(Script script) {
    return running(
        (input, bolt) -> {
          script.run(input, bolt);
          bolt.out.ack(input);
        });
  }

  static Tuple sendWord(BoltHarness harness) {
    return harness.send(WordTuple.SCHEMA, WORD);
  }

  @Override
  public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
    this.conf = conf;
    this.context = context;
    this.out = out;
  }

  @Override
  public void execute(Tuple input) {
    script.run(input, this);
  }

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    declarer.declare(new Fields("value"));
    WORDS.declare(declarer);
    DIRECT.declare(declarer);
    MUTABLES.declare(declarer);
  }
}
