package dev.tuplesmith.internal.storm;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.StockUntypedLists;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.StormWire;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.storm.Config;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.SerializationFactory;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.ListDelegate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sets a Storm that has our hook against one that was loaded without this library. */
class UntypedValuesTest {
  private static final int KINDS = 12;
  private static final List<String> USERS_CLASSES =
      List.of(Duration.class.getName(), Instant.class.getName());

  private final StockStorm stock = new StockStorm();

  public static final class FixedLongs extends Serializer<Long> {
    @Override
    public void write(Kryo kryo, Output output, Long value) {
      output.writeLong(value);
    }

    @Override
    public Long read(Kryo kryo, Input input, Class<? extends Long> type) {
      return input.readLong();
    }
  }

  public static final class WithReferences implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.setReferences(true);
    }
  }

  static List<Map<String, Object>> settings() {
    List<Object> ownLongs = new ArrayList<>(USERS_CLASSES);
    ownLongs.add(Map.of(Long.class.getName(), FixedLongs.class.getName()));
    return List.of(
        Map.of(Config.TOPOLOGY_KRYO_REGISTER, USERS_CLASSES),
        Map.of(Config.TOPOLOGY_KRYO_REGISTER, ownLongs),
        Map.of(
            Config.TOPOLOGY_KRYO_REGISTER,
            USERS_CLASSES,
            Config.TOPOLOGY_KRYO_DECORATORS,
            List.of(WithReferences.class.getName())),
        Map.of(
            Config.TOPOLOGY_KRYO_REGISTER,
            USERS_CLASSES,
            Config.TOPOLOGY_KRYO_DECORATORS,
            List.of(StockUntypedLists.class.getName(), KryoHook.class.getName())));
  }

  @AfterEach
  void closeStockStorm() throws Exception {
    stock.close();
  }

  @ParameterizedTest
  @MethodSource("settings")
  void keepStormsBytesAndComeBackEqual(Map<String, Object> settings) throws Exception {
    StormWire hooked = new StormWire(settings);
    StockStorm.Writer unhooked = stock.writer(StormWire.conf(settings));
    Kryo kryo = SerializationFactory.getKryo(StormWire.conf(settings));
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      List<Object> values = randomList(random);

      byte[] bytes = hooked.write(values);

      assertThat(bytes).as("%s", values).isEqualTo(unhooked.write(values));
      assertThat(hooked.read(bytes)).isEqualTo(values).isInstanceOf(ArrayList.class);
      Input trickle = new Input(new ByteArrayInputStream(bytes), 10);
      assertThat(kryo.readObject(trickle, ListDelegate.class).getDelegate()).isEqualTo(values);
    }
  }

  @Test
  void takeTheQuickPathOnlyWhereKryoIsAsStormMadeItAndItIsNotTurnedOff() {
    assertThat(settings())
        .map(each -> SerializationFactory.getKryo(StormWire.conf(each)))
        .map(kryo -> TupleValuesSerializer.in(kryo).isQuick(kryo))
        .containsExactly(true, false, false, false);
  }

  @Test
  void usersRegistrationIdsDoNotMove() throws Exception {
    List<Class<?>> types = List.of(Order.Status.class, Duration.class, Instant.class);
    Map<String, Object> conf = StormWire.conf(Map.of());
    types.forEach(type -> Config.registerSerialization(conf, type));
    Kryo hooked = SerializationFactory.getKryo(conf);
    Kryo unhooked = stock.kryo(conf);

    assertThat(KryoHook.sendsFrames(hooked)).isTrue();
    assertThat(unhooked.getClassResolver().getRegistration(TypedValues.class)).isNull();
    assertThat(hooked.getNextRegistrationId()).isEqualTo(unhooked.getNextRegistrationId());
    for (int id = 0; id < unhooked.getNextRegistrationId(); id++) {
      assertThat(hooked.getRegistration(id).getType().getName())
          .isEqualTo(unhooked.getRegistration(id).getType().getName());
    }
  }

  private static List<Object> randomList(Random random) {
    int size = random.nextInt(8) == 0 ? random.nextInt(55, 140) : random.nextInt(6);
    int firstKind = random.nextInt(KINDS);
    int kinds = List.of(1, 1, 2, 4, KINDS).get(random.nextInt(5));
    Values values = new Values();
    for (int i = 0; i < size; i++) {
      values.add(randomValue(random, (firstKind + random.nextInt(kinds)) % KINDS));
    }
    return random.nextInt(10) == 0 ? Collections.unmodifiableList(values) : values;
  }

  private static Object randomValue(Random random, int kind) {
    long bits = random.nextLong() >> random.nextInt(64);
    return switch (kind) {
      case 0 -> Long.valueOf(bits);
      case 1 -> Integer.valueOf((int) bits);
      case 2 ->
          List.of("", "a", "é", "слово", "word").get(random.nextInt(5)).repeat(random.nextInt(20));
      case 3 -> Double.valueOf(Double.longBitsToDouble(bits));
      case 4 -> Boolean.valueOf(bits < 0);
      case 5 -> Float.valueOf((float) bits);
      case 6 -> Duration.ofNanos(bits);
      case 7 -> Instant.ofEpochMilli(bits);
      case 8 -> BigInteger.valueOf(bits);
      case 9 -> new ArrayList<>(List.of(bits, "nested"));
      case 10 -> new HashMap<>(Map.of("key", bits));
      default -> null;
    };
  }
}
