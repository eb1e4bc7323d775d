package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.tuplesmith.KryoHook;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordTuple;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.topology.OutputFieldsGetter;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** The life cycle of a typed spout. Its emits are tested on a cluster. */
class TypedSpoutTest {
  static final class Logging extends TypedSpout<Long> {
    private static final long serialVersionUID = 1;

    final List<String> calls = new ArrayList<>();
    SpoutDefinition<Long> definition;
    SpoutOutlet<Word, Long> words;

    @Override
    protected void define(SpoutDefinition<Long> spout) {
      definition = spout;
      words = spout.outlet(WordTuple.SCHEMA.stream("words"));
      spout.configure(conf -> conf.setMaxSpoutPending(10));
      for (String name : List.of("a", "b")) {
        spout.onOpen((conf, context) -> calls.add("open " + name));
        spout.onActivate(() -> calls.add("activate " + name));
        spout.onNext(() -> calls.add("next " + name));
        spout.onAck(id -> calls.add("ack " + name + id));
        spout.onFail(id -> calls.add("fail " + name + id));
        spout.onDeactivate(() -> calls.add("deactivate " + name));
        spout.onClose(() -> calls.add("close " + name));
      }
    }
  }

  private final Logging spout = new Logging();

  @Test
  void declaresItsOutletsAndNamesTheKryoHook() {
    OutputFieldsGetter declared = new OutputFieldsGetter();
    spout.declareOutputFields(declared);

    assertThat(declared.getFieldsDeclaration()).containsOnlyKeys("words");
    assertThat(spout.getComponentConfiguration())
        .containsEntry(Config.TOPOLOGY_MAX_SPOUT_PENDING, 10)
        .containsEntry(Config.TOPOLOGY_KRYO_DECORATORS, List.of(KryoHook.class.getName()));
  }

  @Test
  void aSubmittedCopyRunsEveryHook() {
    spout.getComponentConfiguration();
    Logging copy = Utils.javaDeserialize(Utils.javaSerialize(spout), Logging.class);

    copy.open(Map.of(), null, null);
    copy.activate();
    copy.nextTuple();
    copy.ack(1L);
    copy.fail(2L);
    copy.deactivate();
    copy.close();

    assertThat(String.join(", ", copy.calls))
        .isEqualTo(
            "open a, open b, activate a, activate b, next a, next b, ack a1, ack b1, "
                + "fail a2, fail b2, deactivate a, deactivate b, close b, close a");
  }

  @Test
  void askingARunningSpoutDoesNotDefineItAgain() {
    spout.open(Map.of(), null, null);
    SpoutDefinition<Long> running = spout.definition;

    spout.getComponentConfiguration();

    assertThat(spout.definition).isSameAs(running);
  }

  @Test
  void misuseIsNamed() {
    spout.getComponentConfiguration();

    assertThatIllegalStateException()
        .isThrownBy(spout::nextTuple)
        .withMessageEndingWith("Logging has not been opened");
    assertThatIllegalStateException()
        .isThrownBy(() -> spout.words.emit(WordTuple.of("tea")))
        .withMessageContaining("has not been opened");
    assertThatIllegalStateException()
        .isThrownBy(() -> spout.definition.onNext(() -> {}))
        .withMessageContaining("only while define runs");
    assertThatNullPointerException()
        .isThrownBy(() -> spout.words.emit(WordTuple.of("tea"), null))
        .withMessageContaining("null message id");
  }
}
