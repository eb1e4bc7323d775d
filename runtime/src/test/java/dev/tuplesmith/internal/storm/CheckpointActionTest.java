package dev.tuplesmith.internal.storm;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.KryoHook;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.storm.Config;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

class CheckpointActionTest {
  public static final class Registers implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.register(Action.class);
      kryo.register(UUID.class);
    }
  }

  @Test
  void aCheckpointCrossesWorkersWithNothingRegistered() {
    Map<String, Object> conf = Utils.readDefaultConfig();
    byte[] bytes = new KryoValuesSerializer(conf).serialize(new Values(1L, Action.PREPARE));

    assertThat(bytes).as("not in Java serialization").hasSizeLessThan(10);
    assertThat(new KryoValuesDeserializer(conf).deserialize(bytes))
        .containsExactly(1L, Action.PREPARE);
  }

  @Test
  void noIdMovesWhereTheLastDecoratorRegistersItToo() {
    Map<String, Object> conf = Utils.readDefaultConfig();
    int firstFree = WorkerKryo.of(conf).getNextRegistrationId();
    conf.put(
        Config.TOPOLOGY_KRYO_DECORATORS,
        List.of(KryoHook.class.getName(), Registers.class.getName()));
    Kryo kryo = WorkerKryo.of(conf);

    assertThat(kryo.getRegistration(Action.class).getId()).isEqualTo(firstFree);
    assertThat(kryo.getRegistration(UUID.class).getId()).isEqualTo(firstFree + 1);
  }
}
